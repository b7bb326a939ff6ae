"""What spreadsheets and directories call a roster's columns, and the values in them. Earlier names win."""

from eightseats.foundation.core.tables import header_key


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def _keys(text: str) -> frozenset[str]:
    return frozenset(map(header_key, _words(text)))


COLUMNS = {
    "email": _words("""
        email address, primary email, primary email address, work email, business email, company email, mail,
        mail address, user email, member email, employee email, student email, learner email, primary smtp address,
        email - work, email - primary work, office email, profile.email,
        e-mail 1 - value, email 1, e-mail-adresse, mailadresse, adresse e-mail, adresse mail, courriel,
        adresse de courriel, adresse de messagerie, correo, correo electrónico, dirección de correo,
        dirección de correo electrónico, endereço de e-mail, indirizzo e-mail, posta elettronica, e-mailadres,
        e-post, e-postadress, sähköposti, adres e-mail, e-posta, электронная почта, почта, メールアドレス, メール,
        邮箱, 电子邮件, 이메일, proxy addresses"""),
    "login": _words("user principal name, upn, user login, username, primary username"),
    "first": _words("""
        first name, given name, forename, user first name, profile.firstName,
        vorname, prénom, voornaam, förnamn, fornavn, etunimi, imię,
        primeiro nome, имя, 名"""),
    "last": _words("""
        last name, surname, family name, sn, user last name, profile.lastName,
        nachname, familienname, nom de famille, apellidos,
        apellido, cognome, sobrenome, apelido, achternaam, efternamn, etternavn, efternavn, sukunimi, nazwisko,
        příjmení, фамилия, 姓"""),
    "full name": _words("""
        name, real name, display name, user full name, user display name, member name, employee name, student name,
        learner name, participant name, preferred name, last name first name,
        first and last name, vollständiger name, anzeigename, nom complet,
        nombre completo, nombre y apellidos, nome completo, imię i nazwisko, nom, nombre, nome, naam, namn, navn,
        nimi, jméno, фио, 氏名, 名前, 姓名, 이름, employee, learner, student, participant, person,
        worker, cn, common name, nickname"""),
    "team": _words("""
        team name, teams, cohort, cohort1, group, group1, group name, groups, squad, gruppe, équipe, groupe, equipo,
        grupo, squadra, gruppo, groep, zespół, команда, группа, チーム, 团队, 팀, department, dept, user department,
        profile.department,
        abteilung, département, service, departamento, reparto, afdeling, avdelning, dział, отдел, 部署, 部门, 부서"""),
    "role": _words("""
        team role, role1, roles, member role, user role, rolle, rol, ruolo, roll, rola, papel, função, роль, 役割,
        角色, 역할"""),
    "is lead": _words("is manager, is team lead, lead, team lead"),
    "status": _words("user status, account status, employment status, employee status, group status, statut, estado"),
    "kind": _words("member type, user type, account type, object class"),
    "enabled": _words("account enabled, active, is active, aktiv"),
    "suspended": _words("disabled, deactivated, block credential, block sign in, deleted, is bot"),
}

LEAD = _keys("""
    lead, leader, team lead, team leader, manager, team manager, line manager, group lead, supervisor, leiter,
    leiterin, leitung, teamleiter, teamleiterin, teamleitung, responsable, chef d'équipe, cheffe d'équipe, líder,
    líder de equipo, jefe de equipo, gerente, responsabile, teamleider, kierownik, руководитель,
    リーダー, 组长, 팀장""")
LEARNER = _keys("""
    learner, student, member, team member, participant, trainee, employee, user, teilnehmer, teilnehmerin,
    lernende, lernender, mitglied, apprenant, apprenante, membre,
    alumno, alumna, estudiante, miembro, aluno, studente""")
INACTIVE = _keys(
    "suspended, deactivated, deprovisioned, disabled, inactive, archived, deleted, terminated, banned, bot"
)
NO_PERSON = _keys("group, bot, app, service, service account, room, shared mailbox")
YES = _keys("yes, y, true, 1, x, ja, wahr, oui, vrai, sí, verdadero")
NO = _keys("no, n, false, 0, nein, falsch, non, faux, falso")
