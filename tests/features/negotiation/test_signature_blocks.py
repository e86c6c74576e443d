import pytest

from contract_assets.features.negotiation.rules.signature_blocks import signers_in

PARTIES = [("Oak Mills, Inc.", "Supplier"), ("Pine Foods LLC", "Buyer")]
BOTH = "OAK MILLS INC. PINE FOODS LLC\n"
ANN, LEO = ("Ann Cole", "President"), ("Leo Kim", "CEO")


@pytest.mark.parametrize(
    ("block", "signers"),
    [
        (BOTH + "By: /s/ Ann Cole By: /s/ Leo Kim ---- ---- Title: President Title: CEO", [ANN, LEO]),
        (BOTH + "By: /s/ Ann Cole By: /s/ Leo Kim Ann Cole Leo Kim President CEO", [ANN, LEO]),
        (BOTH + "By: /s/ By: /s/ Ann Cole, President Leo Kim, CEO", [ANN, LEO]),
        (BOTH + "By: Ann Cole By: /s/ Leo Kim Title: President Title: CEO Pine Foods LLC", [ANN, LEO]),
        (BOTH + "By: /s/ Ann Cole By: /s/ Leo Kim Title: President", [ANN[:1], LEO[:1]]),
        (BOTH + "By: ____ By: ____ Name: Name: Title: Title:", [(), ()]),
        (BOTH + "By: /s/ By: /s/ Ann Cole", [(), ()]),
        (
            "BUYER: By: /s/ L. Kim Print name: Leo Kim Its: CEO Date: 4 May "
            "SUPPLIER: By: //s// Ann Cole Ann Cole President",
            [ANN, LEO],
        ),
        (
            "WITNESS: OAK MILLS INC.\n/s/ Tom Reed By /s/ Ann Cole Ann Cole, President\n"
            "WITNESS: PINE FOODS LLC\n/s/ Eve Hart By /s/ Leo Kim Leo Kim, CEO",
            [ANN, LEO],
        ),
        ("PINE FOODS LLC ELM LTD By: /s/ Ann Cole By: /s/ Leo Kim", [(), ()]),
        ("/s/ Ann Cole\nOak Mills, Inc.\n/s/ Leo Kim\nPine Foods LLC", [(), ()]),
    ],
)
def test_a_signer_is_given_only_to_the_party_whose_block_it_is(block, signers):
    found = signers_in(f"IN WITNESS WHEREOF the parties have signed.\n{block}", PARTIES)
    assert [tuple(it.values()) for it in found] == signers


def test_an_individual_signs_in_person():
    assert signers_in("Leo Kim, an individual, shall advise.", [("Leo Kim", None)]) == [{"signer": "Leo Kim"}]
