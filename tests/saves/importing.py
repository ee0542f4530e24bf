from companion.referee.archive import GameImport


def import_game(store, text, find):
    job = GameImport(text, find)
    job.check()
    return job.keep(store)
