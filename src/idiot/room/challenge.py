"""A challenge: an earlier game's deal, dealt again to someone else.

A deal travels in a link as one letter for the dealer, and then one for each card of the pack.
"""

from collections import Counter
from string import ascii_letters

from idiot.engine import Card, Rules, new_pack
from idiot.engine.cards import PACK
from idiot.room.refusal import Refusal

_CARDS = dict(zip(ascii_letters + "0", (*PACK, Card("X")), strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}


def write_deal(pack: list[Card], dealer: int) -> str:
    return ascii_letters[dealer] + "".join(map(_LETTERS.__getitem__, pack))


def pack_of(deal: str) -> list[Card]:
    return [_CARDS[letter] for letter in deal[1:]]


def dealer_of(deal: str) -> int:
    return ascii_letters.index(deal[0])


def check_deal(deal: str, seat: int, rules: Rules, players: int) -> None:
    """Refuse a deal that is not one whole pack for these rules and players."""
    whole_pack = Counter(map(_CARDS.get, deal[1:])) == Counter(new_pack(rules, players))
    if not whole_pack or deal[0] not in ascii_letters[:players] or seat >= players:
        raise Refusal("bad_deal")
