import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from nlp.directory.directory import Directory
from routing_rules.procedures.evidence import gather
from routing_rules.procedures.suggester.model import Suggester
from tests.routing_rules.procedures.cases import extracted, procedure
from training.builders.suggester import as_forest, build

WORK = {"nuôi ong": "Sở Y tế", "thả diều": "Sở Xây dựng", "đua thuyền": "UBND cấp xã"}


def test_the_exported_trees_give_scikit_learns_probabilities():
    features = np.random.default_rng(0).random((400, 4)).astype(np.float32)
    model = HistGradientBoostingClassifier(max_iter=15).fit(features, features[:, 0] + features[:, 2] > 1)
    assert np.allclose(as_forest(model).probability(features), model.predict_proba(features)[:, 1], atol=1e-5)


def test_a_suggester_built_from_records_loads_and_routes_a_new_one(tmp_path):
    records = [
        {
            "code": f"{sector}.{number}",
            "title": f"Cấp giấy phép {sector} hạng {number}",
            "sector": sector,
            "agencies": [agency],
            "era": "post-2025",
            "group": 100 * place + number,
        }
        for place, (sector, agency) in enumerate(WORK.items())
        for number in range(12)
    ]
    scores = build(records, [], tmp_path, rounds=20)
    extraction = extracted(procedure("Gia hạn giấy phép thả diều", sector="thả diều"))
    directory = Directory.bundled()
    best = Suggester.load(tmp_path).rank(gather(extraction, directory), directory)[0]
    assert best.body.name == "Sở Xây dựng"
    assert scores["unstated"]["right"] == 100
