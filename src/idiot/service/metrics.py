"""The hooks by which a service reports its work. The server overrides them to keep counts."""


class Metrics:
    def rooms(self, change: int) -> None:
        pass

    def sockets(self, change: int) -> None:
        pass

    def saved(self, seconds: float, moves: int) -> None:
        pass

    def refused(self, code: str) -> None:
        pass

    def expert_moved(self) -> None:
        pass
