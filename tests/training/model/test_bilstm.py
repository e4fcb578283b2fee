import torch

from training.model.bilstm import BiLstm


def test_a_piece_learns_from_those_with_its_traits_and_from_no_other():
    pieces = ["▁sở_y_tế", "▁Sở_Du_Lịch_Tỉnh", "15", "▁", "_"]
    encoder = BiLstm(len(pieces), 4)
    encoder.share_traits(pieces)
    before = encoder.embeddings.weight.detach()

    encoder.embeddings(torch.tensor([0])).sum().backward()
    torch.optim.SGD(encoder.parameters(), lr=1).step()

    assert (encoder.embeddings.weight != before).any(1).tolist() == [True, True, False, False, False]
