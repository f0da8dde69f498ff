"""What a check's results mean: a line for each in a bug report, and a cure for each failure."""

from itertools import chain
from textwrap import wrap

from scenekeeper_rules.core.names import listed

from ...respond.error_codes import BAD_PAYLOAD, MISSING_ACCESS, MISSING_PERMISSIONS, THREAD_ARCHIVED, UNKNOWN_MESSAGE
from .steps import Result, Results, Step, Surroundings

_WIDTH = 25
# No step needs it.
_FOR_SPEECH = "Manage Webhooks"
_NAMES = {
    Step.POST: "Posting",
    Step.EDIT: "Editing",
    Step.READ: "Reading",
    Step.DELETE: "Deleting",
    Step.PICTURE: "Picture",
    Step.FILE: "File",
    Step.FORM: "Form",
    Step.PREFILL: "Second form",
    Step.REPLY: "Reply",
    Step.PING: "Ping",
}
# What the user saw, and its cure.
_LOOKED_WRONG = {
    Step.PICTURE: (
        "not shown",
        "Turn on images in Discord's settings, under Chat, and update the app. /odds also gives its figures as text.",
    ),
    Step.FILE: (
        "not shown",
        "Update Discord's app. If the file is still missing, report this, since exports will be too.",
    ),
    Step.FORM: ("did not work", "Update Discord's app. Until forms work, type the options of slash commands instead."),
    Step.PREFILL: (
        "wrong value",
        "Your app remembers old forms, so read each one before you submit it. Restart the app, and report this.",
    ),
    Step.REPLY: ("broken header", "The header is harmless, and slash commands' replies have none. Please report it."),
    Step.PING: ("no text", "Let your phone show previews of Discord's notifications. If it does, report this."),
}
_HOW: dict[int, str] = {
    Result.NO_CONNECTION: "no connection",
    Result.NEVER_CAME: "none came",
    Result.NOT_SENT: "not sent",
}
_NO_NOTIFICATION = (
    "Unmute this server and channel, and allow notifications of mentions. A phone may get none while you are active "
    "in Discord on any device."
)
_REFUSALS = {
    THREAD_ARCHIVED: "This thread is archived. Post a message in it, which opens it again.",
    160005: "This thread is locked. Unlock it, or play in another.",
    200000: "AutoMod blocked the message. Exempt the bot's role or this channel, in the server's AutoMod settings.",
    UNKNOWN_MESSAGE: "Something deleted the test card at once. If that was a moderation bot, exempt this bot from it.",
    40005: "Discord refused even a tiny upload. Check whether uploads are limited in this server.",
    BAD_PAYLOAD: "Discord did not accept what the bot sent, which is a fault in the bot. Please report it.",
    Result.NOT_SENT: "Discord refused the ping, and the bot's log says why. See whether AutoMod blocks mentions.",
    Result.NO_CONNECTION: "The bot could not reach Discord. Whoever runs it should check its network.",
}


def has_failed(result: int) -> bool:
    return result not in (Result.WORKED, Result.SKIPPED)


def cures(results: Results, where: Surroundings) -> dict[str, list[str]]:
    """Each cure that is called for, with the names of the failures that it mends."""
    found: dict[str, list[str]] = {}
    if where.missing_permissions:
        found[_permit(where)] = ["Permissions"]
    for step, result in zip(Step, results, strict=False):
        if has_failed(result):
            found.setdefault(_cure(step, result, where), []).append(_NAMES[step])
    if results[Step.POST] == Result.WORKED and results[Step.DELETE] not in (Result.WORKED, UNKNOWN_MESSAGE):
        found["The test card is still in the channel, so delete it by hand."] = ["Left over"]
    return found


def bug_report(results: Results, where: Surroundings) -> list[str]:
    """The lines to paste, each narrow enough for a phone."""
    steps = list(zip(Step, results, strict=False))
    worked = [] if where.missing_permissions else ["Permissions"]
    worked += [_NAMES[step] for step, result in steps if result == Result.WORKED]
    missing = ", ".join(where.missing_permissions)
    entries = [
        ("FAIL", missing and f"Permissions: no {missing}"),
        *(("FAIL", f"{_NAMES[step]}: {_how(step, result)}") for step, result in steps if has_failed(result)),
        ("ok", ", ".join(worked)),
        ("skip", ", ".join(_NAMES[step] for step, result in steps if result == Result.SKIPPED)),
    ]
    lines = (wrap(text, _WIDTH, initial_indent=mark.ljust(5), subsequent_indent=" " * 5) for mark, text in entries)
    return [*chain(*lines), f"In a {where.channel_kind}", *where.versions]


def _how(step: Step, result: int) -> str:
    if result == Result.LOOKED_WRONG:
        return _LOOKED_WRONG[step][0]
    return _HOW.get(result, f"error {result}")


def _cure(step: Step, result: int, where: Surroundings) -> str:
    if result == Result.LOOKED_WRONG:
        return _LOOKED_WRONG[step][1]
    if result == Result.NEVER_CAME:
        return _NO_NOTIFICATION
    if result not in (MISSING_ACCESS, MISSING_PERMISSIONS, 403):
        return _REFUSALS.get(result, "Check again in a minute. If it fails the same way, report this.")
    if not where.bot_is_member:
        return "Only the bot's commands were added to this server. Invite it again, by the link that its host has."
    if where.private_thread and result == MISSING_ACCESS and "View Channel" not in where.missing_permissions:
        return "The bot is not in this private thread. Mention it here, which adds it."
    if set(where.missing_permissions) - {_FOR_SPEECH}:
        return _permit(where)
    return "Discord refused the bot here. Look for a timeout on it, and for a denial in this channel's permissions."


def _permit(where: Surroundings) -> str:
    cure = f"Allow the bot's role {listed(where.missing_permissions)}, under Edit Channel, then Permissions."
    return f"{cure} Until then, /say posts cards." if where.missing_permissions == (_FOR_SPEECH,) else cure
