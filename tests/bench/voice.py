"""Whether a speech recogniser hears 100 of Hunt's answers rightly, from random play.

It needs an English voice, and `pip install torch transformers scipy num2words`.
"""

import re
import sys
from contextlib import closing
from itertools import count, islice
from random import Random

import numpy
from num2words import num2words
from scipy.signal import resample_poly
from transformers import pipeline

from companion.devices.tags import TagBook
from companion.devices.voices import open_voice
from companion.engine.catalogue import find_game
from companion.games.hunt.signals import SIGNALS
from companion.referee.match import Match
from companion.referee.referee import Referee
from companion.saves.store import scratch_store

SENTENCES = 100
MOST_A_GAME = 10
RATE = 16000
SECTIONS = {"I": "1", "II": "2", "III": "3", "IV": "4", "V": "5", "VI": "6"}
LETTERS = {"A": "apple", "B": "boy", "C": "cat", "D": "dog"}
REPLIES = {"no": r"\bno\b", "yes": r"\byes\b", "here": r"\bhere\b"}


def answers_in(seed):
    store, random = scratch_store(), Random(seed)
    match = Match.start(find_game("hunt"), store, seed=seed, auto_roll=True)
    referee = Referee(match, TagBook(store), lambda: 0)
    while not match.result:
        referee.make(lambda: match.play(random.choice(match.actions())))
        for event in referee.seat().latest:
            if event.kind == "answered":
                yield event.facts["answer"], SIGNALS.verdict(referee.seat())[:2]


def is_right(answer, heard):
    """Only the spelling of numbers, and of "for", is forgiven. A letter is known by its word."""
    heard = heard.lower()
    heard = re.sub(r"(?<!\d)(?:4|four)\W+(?=apple|boy|cat|dog)", " for ", heard)
    for number in range(99, 0, -1):
        heard = re.sub(rf"\b{num2words(number).replace('-', '[- ]')}\b", str(number), heard)
    place, _dash, letter = answer["target"].partition("-")
    number = SECTIONS.get(place, place)
    has_the_letter = not letter or LETTERS[letter] in heard
    replies = [reply for reply, word in REPLIES.items() if re.search(word, heard)]
    return re.findall(r"\d+", heard) == [number] and has_the_letter and replies == [answer["reply"]]


def main(first_seed):
    recognise = pipeline("automatic-speech-recognition", "openai/whisper-base")
    games = (islice(answers_in(seed), 3, 3 + MOST_A_GAME) for seed in count(first_seed))
    right = 0
    with closing(open_voice("en")) as voice:
        for answer, sentences in islice((each for game in games for each in game), SENTENCES):
            spoken = [voice.speak(sentence) for sentence in sentences]
            pause = bytes(spoken[0].rate // 8 * 2)
            levels = numpy.frombuffer(pause.join(each.samples for each in spoken), "<i2") / 2**15
            sound = resample_poly(levels, RATE, spoken[0].rate).astype("f4")
            heard = recognise(
                sound, generate_kwargs={"language": "en", "num_beams": 1, "max_new_tokens": 40}
            )["text"]
            if is_right(answer, heard):
                right += 1
            else:
                print(*sentences, "was heard as", heard, flush=True)
    print(f"{right} of {SENTENCES}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
