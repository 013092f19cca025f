"""Runs the stages: a campaign's folder in, `gm/` and `site/` out.

`check` is `prepare` alone, so it cannot disagree with a build.
"""

from hexbook.build.sources import load_campaign
from hexbook.build.stages import Prepared, prepare
from hexbook.build.workspace import Snapshot, Workspace

__all__ = ["Prepared", "Snapshot", "Workspace", "load_campaign", "prepare"]
