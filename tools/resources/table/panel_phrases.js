/**
 * What the panels say, in Catalan and Spanish.
 * @module
 */

/** @type {Record<string, [string, string]>} */
export const PANEL_PHRASES = {
  "Close": ["Tanca", "Cerrar"],
  "Cancel": ["Cancel·la", "Cancelar"],
  "Save": ["Desa", "Guardar"],
  "This is too long. Please shorten it.": ["És massa llarg. Escurça-ho.", "Es demasiado largo. Acórtalo."],

  "Rules": ["Regles", "Reglas"],
  "Rulings": ["Aclariments", "Aclaraciones"],
  "Log": ["Historial", "Historial"],
  "Show where every card went": ["Mostra on ha anat cada carta", "Mostrar adónde fue cada carta"],
  "Hint": ["Pista", "Pista"],
  "Undo": ["Desfés", "Deshacer"],
  "Note": ["Nota", "Nota"],
  "Menu": ["Menú", "Menú"],
  "Your name": ["El teu nom", "Tu nombre"],
  "Name": ["Nom", "Nombre"],

  "New game": ["Partida nova", "Nueva partida"],
  "Start": ["Comença", "Empezar"],
  "Language": ["Llengua", "Idioma"],
  "Players": ["Jugadors", "Jugadores"],
  "Player {}": ["Jugador {}", "Jugador {}"],
  "Person": ["Persona", "Persona"],
  "Bot: {}": ["Bot: {}", "Bot: {}"],
  "Bot: {} ({})": ["Bot: {} ({})", "Bot: {} ({})"],
  "plays anything": ["juga a l'atzar", "juega al azar"],
  "easy": ["fàcil", "fácil"],
  "thinks ahead": ["s'ho pensa", "se lo piensa"],
  "trained": ["entrenat", "entrenado"],
  "Faction": ["Facció", "Facción"],
  "Any faction": ["Qualsevol facció", "Cualquier facción"],
  "Options": ["Opcions", "Opciones"],
  "none": ["cap", "ninguno"],
  "From {} to {}": ["De {} a {}", "De {} a {}"],
  "The cards in this file were drawn for this value.": [
    "Les cartes d'aquest fitxer s'han dibuixat per a aquest valor.",
    "Las cartas de este archivo se dibujaron para este valor."],
  "Seed": ["Llavor", "Semilla"],
  "The same number gives the same deal. Leave it empty for a new one.": [
    "El mateix número reparteix les mateixes cartes. En blanc, en surten de noves.",
    "El mismo número reparte las mismas cartas. En blanco, salen otras."],
  "Several people take turns with this device.": [
    "Si sou diverses persones, us aneu passant aquest dispositiu.",
    "Si hay varias personas, se van pasando este dispositivo."],
  "This table keeps its number of people: {}.": [
    "Aquesta taula manté el nombre de persones: {}.",
    "Esta mesa mantiene su número de personas: {}."],
  "Give at least one seat to a person.": ["Cal que hi jugui almenys una persona.", "Tiene que jugar al menos una persona."],
  "Choose a faction for every player, or for none.": [
    "Tria una facció per a cada jugador, o per a cap.",
    "Elige una facción para cada jugador, o para ninguno."],
  "The expert bot has not learnt these settings, so the search bot plays in its place.": [
    "El bot expert no ha après aquesta configuració, així que hi juga el bot search.",
    "El bot expert no ha aprendido esta configuración, así que juega el bot search."],

  "Note for the designer": ["Nota per a qui ha creat el joc", "Nota para quien creó el juego"],
  "The designer will read it at this point of the game.": [
    "La llegirà en aquest punt de la partida.", "La leerá en este punto de la partida."],
  "What was fun, dull or confusing?": ["Què ha estat divertit, avorrit o confús?", "¿Qué fue divertido, aburrido o confuso?"],
  "Save note": ["Desa la nota", "Guardar nota"],
  "Your note is saved.": ["S'ha desat la nota.", "Tu nota está guardada."],
  "How did you like it?": ["Què t'ha semblat?", "¿Qué te ha parecido?"],
  "How did you like it, {}?": ["Què t'ha semblat, {}?", "¿Qué te ha parecido, {}?"],
  "{} out of {}": ["{} de {}", "{} de {}"],

  "Result": ["Resultat", "Resultado"],
  "You win!": ["Has guanyat!", "¡Has ganado!"],
  "{} wins": ["Guanya {}", "Gana {}"],
  "{} win": ["Guanyen {}", "Ganan {}"],
  "A tie between {}": ["Empat entre {}", "Empate entre {}"],
  "Nobody wins": ["No guanya ningú", "No gana nadie"],
  "The game is over": ["La partida s'ha acabat", "La partida ha terminado"],
  "The game did not finish": ["La partida no s'ha pogut acabar", "La partida no pudo terminar"],
  "The rules failed": ["Les regles han fallat", "Las reglas han fallado"],
  "Winner": ["Guanya", "Gana"],
  "The lowest score wins.": ["Guanya la puntuació més baixa.", "Gana la puntuación más baja."],
  "About this game": ["Sobre aquesta partida", "Sobre esta partida"],
  "yes": ["sí", "sí"],
  "no": ["no", "no"],
  "seed": ["llavor", "semilla"],
  "Look at the table": ["Mira la taula", "Ver la mesa"],
  "Play again": ["Torna a jugar", "Jugar otra vez"],

  "Records of your games": ["Registres de les teves partides", "Registros de tus partidas"],
  "Download": ["Baixa", "Descargar"],
  "Download record": ["Baixa el registre", "Descargar registro"],
  "Earlier games": ["Partides anteriors", "Partidas anteriores"],
  "The latest game": ["La darrera partida", "La última partida"],
  "Please send your records to the designer: they help to make the game better.": [
    "Envia els registres a qui ha creat el joc: l'ajuden a millorar-lo.",
    "Envía los registros a quien creó el juego: le ayudan a mejorarlo."],
  "A record holds the moves and their times, and your names, notes and ratings.": [
    "Un registre conté les jugades i la seva durada, i els noms, les notes i les valoracions.",
    "Un registro contiene las jugadas y su duración, y los nombres, las notas y las valoraciones."],

  "Pass the device to {}": ["Passa el dispositiu a {}", "Pasa el dispositivo a {}"],
  "Everyone else, look away.": ["La resta, no mireu.", "Que nadie más mire."],
  "I am {}": ["Soc {}", "Soy {}"],
  "Does everyone agree?": ["Tothom hi està d'acord?", "¿Todos de acuerdo?"],
  "This takes back the last move that one of you made, and all that followed.": [
    "Es desfarà la darrera jugada d'una persona i tot el que ha vingut després.",
    "Se deshará la última jugada de una persona y todo lo que vino después."],
  "We all agree": ["Hi estem d'acord", "De acuerdo"],
  "{} would like to take back their last move, and all that followed.": [
    "{} vol desfer la seva darrera jugada i tot el que ha vingut després.",
    "{} quiere deshacer su última jugada y todo lo que vino después."],
  "{} would like to start a new game.": ["{} vol començar una partida nova.", "{} quiere empezar una nueva partida."],
  "Agree": ["Accepta", "Aceptar"],
  "Decline": ["Rebutja", "Rechazar"],
  "Waiting for {} to agree.": ["Falta l'acord de: {}.", "Falta el acuerdo de {}."],
  "The rules or cards have changed since this game was played.": [
    "Les regles o les cartes han canviat des que es va jugar aquesta partida.",
    "Las reglas o las cartas han cambiado desde que se jugó esta partida."],
  "The replay stops early. Moves that no longer fit: {}.": [
    "La repetició s'atura abans d'hora. Jugades que ja no encaixen: {}.",
    "La repetición se detiene antes de tiempo. Jugadas que ya no encajan: {}."],
  "Not everyone agreed, so the game goes on.": [
    "No tothom hi està d'acord, així que la partida continua.",
    "No todos están de acuerdo, así que la partida sigue."],
  "The connection is lost. Trying again…": ["S'ha perdut la connexió. Reconnectant…", "Se perdió la conexión. Reconectando…"],
  "The game cannot go on": ["La partida no pot continuar", "La partida no puede seguir"],
  "Reload": ["Torna a carregar", "Recargar"],

  "Replay": ["Repetició", "Repetición"],
  "Move": ["Jugada", "Jugada"],
  "First move": ["Primera jugada", "Primera jugada"],
  "Previous move": ["Jugada anterior", "Jugada anterior"],
  "Next move": ["Jugada següent", "Jugada siguiente"],
  "Last move": ["Darrera jugada", "Última jugada"],
  "Play": ["Reprodueix", "Reproducir"],
  "Pause": ["Pausa", "Pausa"],
  "Whose view": ["Punt de vista", "Punto de vista"],
  "All cards": ["Totes les cartes", "Todas las cartas"],
  "As {}": ["Com a {}", "Como {}"],
};
