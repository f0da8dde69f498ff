"""A `custom_id` for each control, with the values that it unpacks to."""

from scenekeeper.ui.control import Control, ControlPacker
from tools.release.bot import is_ours, loaded_bot
from tools.release.samples import Sampler
from tools.release.values import by_name

CAMPAIGN = 7


def record():
    loaded_bot()
    pins = {}
    for code, kind in sorted(Control._by_code.items()):
        if is_ours(kind):
            control = Sampler().make(kind)
            pins[code] = pin(control)
            # Flags cannot all differ, so further ids tell them apart.
            for flag in [name for name, value in control if isinstance(value, bool)][1:]:
                pins[f"{code} with {flag} flipped"] = pin(control.but(**{flag: not getattr(control, flag)}))
    return pins


def pin(control):
    packer = ControlPacker(CAMPAIGN)
    return {"custom_id": packer.pack(control), "stash": packer.stash, "campaign": CAMPAIGN, "values": by_name(control)}
