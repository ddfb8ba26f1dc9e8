"""What a service reports of its work. This one counts nothing; the server's does."""


class Metrics:
    def rooms(self, change: int) -> None:
        pass

    def sockets(self, change: int) -> None:
        pass

    def saved(self, seconds: float, moves: int) -> None:
        pass

    def refused(self, code: str) -> None:
        pass

    def expert_moved(self, outcome: str) -> None:
        pass
