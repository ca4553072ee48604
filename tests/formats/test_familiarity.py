from tests.support import make_build
from wordkiln import solver
from wordkiln.formats import familiarity, table

GRADES = {"team": 10, "orca": 70, "awfuller": 35, "zax": 95}


def figures(folder, **options):
    build = solver.load(make_build(folder, GRADES, facts={"grade": GRADES}, **options)).build
    words = table.read(build, ["word"])
    return dict(
        zip(
            words["word"].to_pylist(),
            familiarity.familiarity(familiarity.columns(build)),
            strict=True,
        )
    )


def test_the_common_flag_outweighs_the_grade(tmp_path):
    found = figures(tmp_path, common=["team", "orca"], outputs=[])
    assert found == {"team": 4.5, "orca": 2.5, "awfuller": 2.4, "zax": 0.5}


def test_the_grade_decides_where_no_word_is_marked_common(tmp_path):
    assert figures(tmp_path, outputs=[]) == {"team": 4.5, "orca": 1.3, "awfuller": 2.7, "zax": 0.5}
