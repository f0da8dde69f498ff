"""An object's values by field name, whatever form it is packed or stored in."""

from tools.release.names import fields_of


def by_name(value):
    if fields := fields_of(type(value)):
        return {name: by_name(getattr(value, name)) for name in fields}
    if isinstance(value, dict):
        return {str(key): by_name(item) for key, item in value.items()}
    return [by_name(item) for item in value] if isinstance(value, tuple | list) else value


def differences(pinned, value, path):
    """Where a value is not what `by_name` once gave. An object may have gained fields."""
    if isinstance(pinned, dict) and fields_of(type(value)):
        for name, item in pinned.items():
            if hasattr(value, name):
                yield from differences(item, getattr(value, name), f"{path}.{name}")
            else:
                yield f"{path}.{name} is gone"
    elif isinstance(pinned, dict) and isinstance(value, dict) and set(pinned) == set(map(str, value)):
        for key, item in value.items():
            yield from differences(pinned[str(key)], item, f"{path}[{key!r}]")
    elif isinstance(pinned, list) and isinstance(value, tuple | list) and len(pinned) == len(value):
        for index, (old, item) in enumerate(zip(pinned, value, strict=True)):
            yield from differences(old, item, f"{path}[{index}]")
    elif pinned != value:
        yield f"{path} was {pinned!r} and is {value!r}"
