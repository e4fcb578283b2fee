import torch

from training.bilstm import BiLstm, Trio


def test_a_piece_learns_from_those_with_its_traits_and_from_no_other():
    pieces = ["▁sở_y_tế", "▁Sở_Du_Lịch_Tỉnh", "15", "▁", "_"]
    encoder = BiLstm(len(pieces), 4)
    encoder.share_traits(pieces)
    before = encoder.embeddings.weight.detach()

    encoder.embeddings(torch.tensor([0])).sum().backward()
    torch.optim.SGD(encoder.parameters(), lr=1).step()

    assert (encoder.embeddings.weight != before).any(1).tolist() == [True, True, False, False, False]


def test_one_member_of_a_trio_learns_from_a_batch_and_each_has_its_turn():
    torch.manual_seed(0)
    trio, turns = Trio(9, 4), set()
    for _ in range(20):
        trio.zero_grad()
        parts = trio(torch.tensor([[1, 2, 3]]), None).chunk(3, -1)
        torch.cat(parts).sum().backward()
        learned = [member.embeddings.weight.grad is not None for member in trio.members]
        assert sum(learned) == 1
        assert [bool(part.any()) for part in parts] == learned
        turns.add(learned.index(True))
    assert turns == {0, 1, 2}


def test_a_trio_gives_the_mean_of_its_members_scores():
    trio, ids = Trio(9, 4).eval(), torch.tensor([[1, 2, 3]])
    head = torch.randn(trio.width, 5)
    own = [member(ids, None) @ part for member, part in zip(trio.members, head.chunk(3), strict=True)]
    torch.testing.assert_close(trio(ids, None) @ head, torch.stack(own).mean(0))
