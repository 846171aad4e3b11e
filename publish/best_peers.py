"""For scripts: the best public code beside each of our directories, on Ibex."""

from lwcbench.support.files import StrictModel
from lwcbench.support.paths import data_root
from publish.contests import best_peer
from publish.figures import Figures
from publish.pages import AIMS
from publish.peers import Peers, own_records


class Peer(StrictModel):
    long: float
    cycles_64: int
    bytes: int
    which: str


def load_peers() -> dict[str, Peer]:
    """By our PRIMITIVE/IMPLEMENTATION."""
    results = data_root() / "results"
    peers = Peers.load(results)
    best = {
        name: best_peer(peers, ours, aim)
        for name, ours in Figures(own_records(results), "ibex").records.items()
        if (aim := AIMS.get(ours.subject.implementation))
    }
    return {
        name: Peer(long=each.long, cycles_64=each.total(64), bytes=each.code, which=each.name)
        for name, each in best.items()
        if each
    }
