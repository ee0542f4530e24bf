from companion.games.pebbles.screens.screen import PebblesScreen

from companion.ui.game.pack import Pack

PACK = Pack(PebblesScreen, choices=lambda host, chosen: [])
