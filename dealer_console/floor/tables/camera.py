"""A supervisor's signature on a table's camera. Its set-up stays on the table's own computer."""

from typing import Literal

from dealer_console.engine.phrase import phrase
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.people.authority import SUPERVISOR, require

CameraMode = Literal["off", "picture", "check", "enter"]


class CameraSet(Event):
    """A table's camera is set up, or turned off."""

    event_kind = "camera-set"
    mode: CameraMode

    def apply(self, projection: Projection) -> None:
        what = phrase("incident-camera", mode=phrase(f"camera-mode-{self.mode}"))
        projection.incident("settings", what)


class SetCamera(TableCommand):
    """Puts a change of the camera on the exception list, since it decides what evidence is kept."""

    mode: CameraMode

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        context.emit(context.table(self.table_id).id, CameraSet(self.mode))
