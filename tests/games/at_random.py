from companion.engine.options import resolve_options
from companion.engine.playout import play_out


def play_at_random(game, options, seed):
    """With the built-in content alone."""
    chosen = game.complete(resolve_options(game.options, options), lambda shelf, name: None)
    return play_out(game.configured(chosen), chosen, seed)
