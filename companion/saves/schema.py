"""The tables of both databases."""

import sqlite3

FORMAT = 1
SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        sequence INTEGER NOT NULL UNIQUE,
        step INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        compacted INTEGER NOT NULL DEFAULT 0,
        header TEXT NOT NULL)""",
    "CREATE INDEX games_by_progress ON games (finished, sequence)",
    # Apart from the header, which is written at every step: an option may hold a whole board.
    "CREATE TABLE options (game INTEGER PRIMARY KEY, options TEXT NOT NULL)",
    """CREATE TABLE entries (
        game INTEGER NOT NULL,
        step INTEGER NOT NULL,
        undone INTEGER NOT NULL,
        entry TEXT NOT NULL,
        state TEXT,
        PRIMARY KEY (game, step))""",
    """CREATE TABLE records (
        shelf TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (shelf, name))""",
)


def create_tables(connection: sqlite3.Connection) -> None:
    for statement in SCHEMA:
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version={FORMAT}")
