"""YAML as a person would type it."""

import yaml

_ONE_LINE = 2**30


class _Dumper(yaml.CSafeDumper):
    """Hexbook reads every value as text, so `0101` and `no` need no quotes."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    list, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def block(value: object) -> str:
    """A line for each key, with lists kept on that line."""
    return _dump(value, flow=False)


def flow(value: object) -> str:
    """A list or a set of keys on one line."""
    return _dump(value, flow=True).strip()


def _dump(value: object, flow: bool) -> str:
    return yaml.dump(
        value,
        Dumper=_Dumper,
        default_flow_style=flow,
        allow_unicode=True,
        sort_keys=False,
        width=_ONE_LINE,
    )
