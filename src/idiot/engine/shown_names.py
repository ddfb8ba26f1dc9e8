"""The names that players see. Written by scripts/shown_names.py. Do not edit."""

BOT_NAMES: dict[str, list[str]] = {
    "random": [],
    "beginner": ["Beginner", "Dechreuwr", "Rufus"],
    "lowest": ["Dewi", "Easy", "Hawdd"],
    "tactician": ["Bryn", "Canolig", "Medium"],
    "expert": ["Anodd", "Hard", "Madog"],
    "burner": ["Burner", "Idris", "Llosgwr"],
    "hoarder": ["Casglwr", "Hoarder", "Pedr"],
    "dozer": ["Cysgadur", "Dozer", "Mali"],
    "counter": ["Counter", "Cyfrifwr", "Olwen"],
}
PRESET_NAMES: dict[str, list[str]] = {
    "idiot": ["Classic", "Clasurol"],
    "quick": ["Cyflym", "Quick"],
    "shed": ["Shed"],
    "pub": ["Pub", "Tafarn"],
    "palace": ["Palace", "Palas"],
    "vandtia": ["Vändtia"],
    "pagat": ["Pagat"],
    "bicycle": ["Bicycle Palace", "Palas Bicycle"],
    "zweeds_pesten": ["Zweeds pesten"],
    "vandtia_stacking": ["Vändtia gyda stacio", "Vändtia with stacking"],
}
