#include "core/cards/phrasebook.h"

#include "core/base/buffer.h"

#include <ctype.h>
#include <string.h>

static const char *const languages[] = {"en", "ca", "es"};

static const char *const phrases[][COUNT_OF(languages)] = {
    {"1 player", "1 jugador", "1 jugador"},
    {"{} players", "{} jugadors", "{} jugadores"},
    {"{} teams", "{} equips", "{} equipos"},
    {"{} cards", "{} cartes", "{} cartas"},
    {"1 card", "1 carta", "1 carta"},
    {"yes", "sí", "sí"},
    {"no", "no", "no"},
    {"Ruling", "Aclariment", "Aclaración"},
    {"A ruling settles a point that the game's own rules leave open.",
     "Un aclariment resol un punt que les regles del joc deixen obert.",
     "Una aclaración resuelve un punto que las reglas del juego dejan abierto."},
    {"Scoring at a glance", "Resum de la puntuació", "Resumen de la puntuación"},
    {"The highest score wins.", "Guanya la puntuació més alta.", "Gana la puntuación más alta."},
    {"The lowest score wins.", "Guanya la puntuació més baixa.", "Gana la puntuación más baja."},
    {"Ties share the win.", "En cas d'empat, la victòria es comparteix.",
     "En caso de empate, la victoria se comparte."},
    {"Keywords", "Paraules clau", "Palabras clave"},
    {"Settings", "Ajustos", "Ajustes"},
    {"Moves", "Jugades", "Jugadas"},
    {"Components", "Components", "Componentes"},
    {"Faction: {}", "Facció: {}", "Facción: {}"},
    {"Card list", "Llista de cartes", "Lista de cartas"},
    {"Copies", "Còpies", "Copias"},
    {"Card", "Carta", "Carta"},
    {"House rules", "Regles de la casa", "Reglas de la casa"},
    {"Play as in {}, with these changes.", "Jugueu com a {}, amb aquests canvis.",
     "Se juega como en {}, con estos cambios."},
    {"No longer applies", "Ja no s'aplica", "Ya no se aplica"},
    {"new", "novetat", "novedad"},
    {"changed", "canvia", "cambia"},
    {"dropped", "se suprimeix", "se suprime"},
    {"instead of {}", "en lloc de {}", "en lugar de {}"},
    {"was {}", "abans {}", "antes {}"},
    {"Player {}", "Jugador {}", "Jugador {}"},
    {"card {} of {}", "la carta {} de {}", "la carta {} de {}"},
    {"a card of {}", "una carta de {}", "una carta de {}"},
    {"a destroyed card", "una carta destruïda", "una carta destruida"},
    {"{}'s {}", "{}: {}", "{}: {}"},
    {"nothing", "res", "nada"},
    {"and", "i", "y"},
    {"Pieces to add", "Peces que cal afegir", "Piezas que hay que añadir"},
    {"Pieces to take out", "Peces que cal treure", "Piezas que hay que quitar"},
    {"Pieces that change", "Peces que canvien", "Piezas que cambian"},
    {"Cards that change", "Cartes que canvien", "Cartas que cambian"},
    {"Cards to add", "Cartes que cal afegir", "Cartas que hay que añadir"},
    {"Cards to take out", "Cartes que cal treure", "Cartas que hay que quitar"},
};

/* `es-MX` falls back on `es`. */
static size_t language_index(const char *language) {
    for (size_t i = 0; language && i < COUNT_OF(languages); i++)
        if (strncmp(language, languages[i], 2) == 0 && !isalpha((unsigned char)language[2]))
            return i;
    return 0;
}

const Snippet *phrasebook_find(const Phrasebook *book, const char *original) {
    size_t index = book && original ? names_find(&book->originals, original) : NOT_FOUND;
    return index == NOT_FOUND ? NULL : &book->translations.items[index];
}

const char *phrasebook_translate(const Phrasebook *book, const char *original) {
    const Snippet *own = phrasebook_find(book, original);
    if (own)
        return own->text;
    for (size_t i = 0; book && i < COUNT_OF(phrases); i++)
        if (strcmp(phrases[i][0], original) == 0)
            return phrases[i][language_index(book->language)];
    return original;
}

const char *phrasebook_with(Arena *arena, const Phrasebook *book, const char *english,
                            const char *filling) {
    const char *text = phrasebook_translate(book, english), *hole = strstr(text, "{}");
    if (!hole)
        return text;
    return arena_printf(arena, "%.*s%s%s", (int)(hole - text), text, filling, hole + 2);
}

const char *phrasebook_players(Arena *arena, const Phrasebook *book, uint32_t counts) {
    if (counts == 1U << 1)
        return phrasebook_translate(book, "1 player");
    Buffer runs = {.arena = arena};
    for (int players = 1; counts >> players; players++) {
        bool before = counts >> (players - 1) & 1, after = counts >> (players + 1) & 1;
        if (counts >> players & 1 && !(before && after))
            buffer_printf(&runs, "%s%d", before ? "–" : runs.length ? ", " : "", players);
    }
    return phrasebook_with(arena, book, "{} players", buffer_text(&runs));
}

const char *phrasebook_name(Arena *arena, const Phrasebook *book, const char *name) {
    char *words = arena_strdup(arena, phrasebook_translate(book, name));
    for (char *at = words; (at = strchr(at, '_'));)
        *at = ' ';
    return words;
}

/* A heading with a longer word in capitals is only shouted, and tells nothing. */
static bool is_among_capitals(const char *heading, const char *word, size_t length) {
    enum { LONGEST_ABBREVIATION = 3 };
    bool found = false;
    for (const char *at = heading; *at; at++) {
        size_t run = strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), same = 0;
        if (run > LONGEST_ABBREVIATION)
            return false;
        while (same < run && same < length && (at[same] | 0x20) == word[same])
            same++;
        found |= run > 1 && run == length && same == length;
        at += run ? run - 1 : 0;
    }
    return found;
}

const char *phrasebook_label(Arena *arena, const Phrasebook *book, const char *name,
                             const char *heading) {
    char *words = arena_strdup(arena, phrasebook_name(arena, book, name));
    for (char *word = words; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        bool is_short_form = is_among_capitals("VP HP XP MP AP", word, length) ||
                             (heading && is_among_capitals(heading, word, length));
        for (size_t i = 0; is_short_form && i < length; i++)
            word[i] = (char)(word[i] & ~0x20);
        word += length;
    }
    return words;
}
