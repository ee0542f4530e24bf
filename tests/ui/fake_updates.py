"""The updater's side of an update, for the screens' tests."""

from msgspec.structs import replace

from companion.kiosk.updates import Report


class FakeUpdates:
    """Each step ends at once with the report given for it, or else never."""

    def __init__(self, now=None, **outcomes):
        self.now, self.outcomes, self.asked = now or Report(), outcomes, []
        self.is_busy = self.is_on_trial = False

    def report(self):
        return self.now

    def begin(self, step):
        self.asked.append(step)
        self.is_busy = step not in self.outcomes
        self.now = replace(self.outcomes.get(step, self.now), id=f"run {len(self.asked)}")

    def give_up(self, step):
        self.asked.append(f"stop {step}")
        self.is_busy = False
