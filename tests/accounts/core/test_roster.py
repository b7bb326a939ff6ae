import random
from contextlib import suppress

import pytest

from eightseats.accounts.core.roster import MAX_ENTRIES, Person, read_roster
from eightseats.foundation.core.refusal import Refusal

ANA = Person("ana@example.org", "Ana Ruiz")
BO = Person("bo@example.org", "Bo Åberg")


def read(text):
    return read_roster(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "First Name [Required],Last Name [Required],Email Address [Required],Manager Email,Department\n"
        "Ana,Ruiz,ana@example.org,bo@example.org,Fabric",
        'userPrincipalName,displayName,mail,department\nar1@corp.example,"Ruiz, Ana",Ana@Example.org,Fabric',
        "userPrincipalName,displayName,mail,department\nana@example.org,Ana Ruiz,,Fabric",
        "user.login,user.firstName,user.lastName,user.department\nana@example.org,Ana,Ruiz,Fabric",
        "username,email,status,fullname,displayname,team\nar,ana@example.org,Member,Ana Ruiz,ani,Fabric",
        "Name;Vorname;E-Mail-Adresse;Abteilung\nRuiz;Ana;ana@example.org;Fabric",
        "Nom;Prénom;Courriel;Équipe\nRuiz;Ana;ana@example.org;Fabric",
        "Nombre,Apellidos,Correo electrónico,Equipo\nAna,Ruiz,ana@example.org,Fabric",
        "Name,Manager,Reach me at,Team\nAna Ruiz,bo@example.org,ana@example.org,Fabric",
        "Questions to hr@example.org\n\nemail,team\nAna Ruiz <ana@example.org>,Fabric",
        "Ana Ruiz\tana@example.org\tFabric",
        "17,ana@example.org,Ana,Ruiz,Fabric,Learner",
        "Worker,Email - Home,Email - Primary Work,Team\nAna Ruiz,a@home.example,ana@example.org,Fabric",
        "Name,Personal address,Address at the firm,Team\nAna Ruiz,a@home.example,ana@example.org,Fabric",
        '"Last name, First name",Employee #,Work Email,Team\n"Ruiz, Ana",17,ana@example.org,Fabric',
        "profile.firstName,profile.lastName,profile.email,profile.department\nAna,Ruiz,ana@example.org,Fabric",
        "User id,User name,email,group\n17,Ana Ruiz,ana@example.org,Fabric",
        "cn,proxyAddresses,department\nAna Ruiz,smtp:old@example.org;SMTP:ana@example.org,Fabric",
        "Member Email,Member Name,Member Type,Team\nana@example.org,Ana Ruiz,USER,Fabric\nall@example.org,All,GROUP,",
        "Name      mail             Department\n----      ----             ----------\n"
        "Ana Ruiz  ana@example.org  Fabric",
        "Name       : Ana Ruiz\r\nmail       : ana@example.org\r\nDepartment : Fabric\r\nTitle      :\r\n",
        "version: 1\n\n# ana\ndn: cn=ana,dc=example\ncn:: QW5hIFJ1aXo=\nmail: ana@exam\n ple.org\n"
        "mail: old@example.org\ndepartment: Fabric",
        "BEGIN:VCARD\r\nN:Ruiz;Ana;;;\r\nORG:Acme;Fabric\r\nEMAIL;TYPE=HOME:a@home.example\r\n"
        "item1.EMAIL;TYPE=WORK:ana@example.org\r\nEND:VCARD",
        '{"value": [{"displayName": "Ana Ruiz", "mail": "ana@example.org", "manager": "bo@example.org", '
        '"department": "Fabric"}, {"mail": "gone@example.org", "accountEnabled": false}]}',
        "<table><tr><th>Name<th>Email<th>Team<tr><td>Ana <b>Ruiz</b><td>ana@example.org<td>Fabric</table>",
    ],
)
def test_exports_give_the_same_person(text):
    assert read(text).people == [Person("ana@example.org", "Ana Ruiz", "Fabric")]


@pytest.mark.parametrize(
    "text",
    [
        "Ruiz, Ana <ana@example.org>; Åberg, Bo <bo@example.org>",
        '"Ruiz, Ana" <ana@example.org>, "Åberg, Bo" <BO@example.org>,',
        "Ruiz, Ana <ana@example.org>\nÅberg, Bo <bo@example.org>",
        "To: 'Ana Ruiz' <ana@example.org<mailto:ana@example.org>>\nCc: Bo Åberg [mailto:bo@example.org]",
        "ana@example.org (Ana Ruiz), bo@example.org (Åberg, Bo)",
        "1. Ana Ruiz - ana@example.org\n2. Bo Åberg: bo@example.org.",
        "Ana Ruiz\n <ana@example.org>, =?utf-8?q?Bo_=C3=85berg?= <bo@example.org>",
        "Ana Ruiz <ana@example.org> Bo Åberg <bo@example.org>",
        "Ana Ruiz (ana@example.org); Bo Åberg (bo@example.org)",
        '"Ana Ruiz" <ana@example.org>,\n"Bo\n Åberg" <bo@example.org>',
        "Ana Ruiz, ana@example.org\nBo Åberg <bo@example.org>",
    ],
)
def test_pasted_lists_give_the_same_people(text):
    assert read(text).people == [ANA, BO]


@pytest.mark.parametrize("between", [" ", ",", "; ", "\n", "\t"])
@pytest.mark.parametrize("header", ["", "Email\n"])
def test_bare_addresses_have_no_names(header, between):
    people = read(f"{header}ana@example.org{between}bo@example.org").people
    assert people == [Person(ANA.email), Person(BO.email)]


def test_every_row_has_a_result():
    roster = read(
        "email,name,status\nana@example.org,Ana Ruiz\nANA@example.org,Ana\n,Cy\ndi@example,Di\n"
        "ed@example.org,Ed,Suspended\nfay@example.org,Lund,Fay,Active"
    )
    assert roster.people == [ANA]
    assert [(entry.where, entry.skipped.split(";")[0]) for entry in roster.entries] == [
        ("row 2", ""),
        ("row 3", "a duplicate of row 2"),
        ("row 4", "no e-mail address"),
        ("row 5", '"di@example" is not one valid e-mail address'),
        ("row 6", "the account's status is suspended"),
        ("row 7", "the row has more cells than the header"),
    ]


def test_a_pasted_name_without_an_address_is_reported_and_not_given_to_the_next():
    roster = read("Cy Lund; Ana Ruiz <ana@example.org>")
    assert [(entry.person.name, entry.skipped) for entry in roster.entries] == [
        ("Cy Lund", "no e-mail address"),
        ("Ana Ruiz", ""),
    ]


def test_only_a_known_role_makes_a_lead():
    roles = ["Manager", "TEAM LEAD", "Teamleiterin", "Product Manager", ""]
    roster = read("name,email,role\n" + "\n".join(f"P,p{n}@example.org,{role}" for n, role in enumerate(roles)))
    assert [person.role for person in roster.people] == ["lead", "lead", "lead", "learner", "learner"]
    assert roster.warnings == ("these roles were read as learner: Product Manager",)


@pytest.mark.parametrize(
    ("written", "name"), [("Bo Lund, Jr.", "Bo Lund, Jr."), ("Lund, Bo (Sales, North)", "Bo Lund (Sales, North)")]
)
def test_what_follows_a_name_stays_last(written, name):
    assert read(f'"{written}" <bo@example.org>').people == [Person(BO.email, name)]


def test_a_managers_address_is_never_taken_for_the_persons():
    with pytest.raises(Refusal, match="no e-mail address"):
        read("name,team,manager\nAna Ruiz,Fabric,bo@example.org")


def test_too_long_a_roster_is_refused():
    with pytest.raises(Refusal, match="limit of 50,000"):
        read("a@example.org\n" * (MAX_ENTRIES + 1))


def test_any_text_is_refused_or_gives_distinct_addresses():
    pieces = ["email", "name", "a@example.org", "A@example.org", "@", *',;\t\n"<>() ', "Bo"]
    chance = random.Random(1)
    for _ in range(500):
        with suppress(Refusal):
            emails = [person.email for person in read("".join(chance.choices(pieces, k=12))).people]
            assert len(emails) == len({email.lower() for email in emails})


def test_an_encoded_word_with_an_impossible_charset_is_only_a_name():
    assert read_roster("=?ÿ?q??= <ana@example.org>".encode()).people[0].email == "ana@example.org"


def test_labelled_lines_with_no_gap_between_people_lose_nobody():
    assert read("Name: Ana Ruiz\nEmail: ana@example.org\nName: Bo Åberg\nEmail: bo@example.org").people == [ANA, BO]
