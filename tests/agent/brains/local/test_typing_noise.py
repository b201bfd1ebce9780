from tests.agent.brains.local.typing_noise import errand, in_unknown_words, is_right, play


def test_a_plain_request_is_quoted_with_no_question():
    for plain in (errand(seed, slips=0) for seed in range(60)):
        lines, transcript = play(plain)
        assert len(transcript) == 1, transcript
        assert is_right(plain, lines), plain.text


def test_slips_cost_questions_and_never_a_wrong_quote():
    spoilt = [errand(seed, slips=1 + seed % 3) for seed in range(300)]
    quoted = [(each, lines) for each in spoilt if (lines := play(each)[0])]
    assert [each.text for each, lines in quoted if not is_right(each, lines)] == []
    assert len(quoted) >= 0.95 * len(spoilt)


def test_an_unknown_word_costs_questions_and_never_a_wrong_quote():
    reworded = [in_unknown_words(errand(seed, slips=0), seed) for seed in range(300)]
    quoted = [(each, lines) for each in reworded if (lines := play(each)[0])]
    assert [each.text for each, lines in quoted if not is_right(each, lines)] == []
    assert len(quoted) >= 0.95 * len(reworded)
