"""The forms that go on paper."""
