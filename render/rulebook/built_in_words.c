#include "render/rulebook/built_in_words.h"

#include <glib.h>
#include <string.h>

static const char *const languages[] = {"en", "ca", "es"};

static const char *const phrases[][COUNT_OF(languages)] = {
    {"1 player", "1 jugador", "1 jugador"},
    {"{} players", "{} jugadors", "{} jugadores"},
    {"{} teams", "{} equips", "{} equipos"},
    {"{} cards", "{} cartes", "{} cartas"},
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
    {"Settings", "Ajustos", "Ajustes"},
    {"Moves", "Jugades", "Jugadas"},
    {"Card list", "Llista de cartes", "Lista de cartas"},
    {"Copies", "Còpies", "Copias"},
    {"Card", "Carta", "Carta"},
    {"House rules", "Regles de la casa", "Reglas de la casa"},
    {"Play as in {}, with these changes.", "Jugueu com a {}, amb aquests canvis.",
     "Jugad como en {}, con estos cambios."},
    {"No longer applies", "Ja no s'aplica", "Ya no se aplica"},
    {"new", "novetat", "novedad"},
    {"changed", "canvia", "cambia"},
    {"dropped", "se suprimeix", "se suprime"},
    {"instead of {}", "en lloc de {}", "en lugar de {}"},
    {"Cards to add", "Cartes que cal afegir", "Cartas que hay que añadir"},
    {"Cards to take out", "Cartes que cal treure", "Cartas que hay que quitar"},
};

/* `es-MX` falls back on `es`. */
static size_t language_index(const char *language) {
    for (size_t i = 0; language && i < COUNT_OF(languages); i++)
        if (g_str_has_prefix(language, languages[i]) && !g_ascii_isalpha(language[2]))
            return i;
    return 0;
}

const char *phrase(const Project *project, const char *english) {
    const char *translated = project_translate(project, english);
    if (strcmp(translated, english) != 0)
        return translated;
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (strcmp(phrases[i][0], english) == 0)
            return phrases[i][language_index(project->language)];
    return english;
}

const char *phrase_with(Arena *arena, const Project *project, const char *english,
                        const char *filling) {
    const char *text = phrase(project, english), *hole = strstr(text, "{}");
    if (!hole)
        return text;
    return arena_printf(arena, "%.*s%s%s", (int)(hole - text), text, filling, hole + 2);
}

const char *phrase_players(Arena *arena, const Project *project, uint32_t counts) {
    if (counts == 1U << 1)
        return phrase(project, "1 player");
    Buffer runs = {.arena = arena};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        bool before = counts >> (players - 1) & 1, after = counts >> (players + 1) & 1;
        if (counts >> players & 1 && !(before && after))
            buffer_printf(&runs, "%s%d", before ? "–" : runs.length ? ", " : "", players);
    }
    return phrase_with(arena, project, "{} players", buffer_text(&runs));
}

const char *phrase_for_name(Arena *arena, const Project *project, const char *name) {
    char *words = g_strdelimit(arena_strdup(arena, project_translate(project, name)), "_", ' ');
    if (!*words)
        return words;
    char capital[8] = "";
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(words)), capital);
    return arena_printf(arena, "%s%s", capital, g_utf8_next_char(words));
}
