#include <QFileInfo>
#include <QRegularExpression>

#include <iostream>
#include <sstream>

#include "app/cli/commands.h"
#include "core/common/text.h"
#include "core/hex/notation.h"
#include "core/hex/play/gtp.h"
#include "core/hex/records/record.h"
#include "core/hex/records/sgf.h"
#include "core/hex/walk.h"
#include "ui/hex/play/record_text.h"
#include "ui/kit/files.h"

namespace triptych::cli {
namespace {

using namespace hex;
using ui::Json;

// `use` is called while errors still gain the file's name.
Answer withRecord(const Arguments& arguments, const std::function<Answer(const Record&)>& use) {
  std::optional<Size> size;
  if (arguments.has("--size")) size = parseSize(arguments.text("--size"), kLargestRecordBoard);
  const auto read = [&](const ui::RecordText& decoded) {
    const Record record(decoded.text, size);
    if (size && record.game(0).size != *size)
      throw InputError("the record gives its own size, and --size disagrees with it");
    Answer answer = use(record);
    if (!decoded.warning.isEmpty()) answer.json["warning"] = decoded.warning.toStdString();
    if (!decoded.warning.isEmpty()) answer.text += decoded.warning.toStdString() + '\n';
    return answer;
  };

  // No move list has a slash, or ends in an extension other than one of its own words.
  static const QRegularExpression kFileName(R"([/\\]|\.(?!swap$|pass$|resign$|forfeit$)[a-z]+$)",
                                            QRegularExpression::CaseInsensitiveOption);
  const QString given = arguments.path("RECORD");
  const bool isText = Record::formatOf(given.toStdString()) == Record::Format::Link ||
                      given.contains("(;") || !given.contains(kFileName);
  if (given != "-" && isText && !QFileInfo::exists(given)) return read({given.toStdString()});
  return ui::parseBytes(given, [&](const QByteArray& bytes) {
    if (bytes.trimmed().isEmpty() && !size) throw InputError("it is empty");
    return read(ui::decodeRecord(bytes));
  });
}

int chosenGame(const Arguments& arguments, const Record& record) {
  return static_cast<int>(arguments.number("--game", 1, record.games(), 1)) - 1;
}

std::vector<std::string> names(const std::vector<Cell>& cells) {
  std::vector<std::string> all(cells.size());
  std::ranges::transform(cells, all.begin(), cellName);
  return all;
}

Answer describe(const Position& position, int games) {
  const auto& [board, toMove] = position;
  const Colour winner = winnerOf(board);
  const Chain chain = winner == Colour::Empty ? Chain() : shortestChain(board, winner);
  const Walk walk = forcedWalk(board);

  Json json{{"columns", board.size().columns},
            {"rows", board.size().rows},
            {"black", names(cellsOf(board, Colour::Black))},
            {"white", names(cellsOf(board, Colour::White))},
            {"to_move", colourName(toMove)},
            {"winner", nullptr},
            {"chain", names(chain)},
            {"walk_exit", nullptr},
            {"games", games}};
  std::ostringstream text;
  text << boardAsText(board) << '\n';
  if (chain.empty()) {
    text << "Nobody has a chain; " << colourName(toMove) << " is to move.\n";
  } else {
    json["winner"] = colourName(winner);
    text << "The winner is " << colourName(winner) << ", by";
    for (const Cell cell : chain) text << ' ' << cellName(cell);
    text << ".\n";
  }
  if (walk.exit) {
    const bool top = walk.exit == Exit::TopRight;
    json["walk_exit"] = top ? "top-right" : "bottom-left";
    text << "The walk leaves at the " << (top ? "top right" : "bottom left") << ".\n";
  } else {
    text << "The walk waits at " << cellName(walk.corners.back().ahead()) << ".\n";
  }
  if (games > 1)
    text << "This is one of " << withCommas(games) << " games; --game K shows another.\n";
  return {text.str(), json};
}

Answer show(const Arguments& arguments) {
  return withRecord(arguments, [&](const Record& record) {
    const Game game = record.game(chosenGame(arguments, record));
    return describe(game.positionAt(game.endOfLine()), record.games());
  });
}

Answer convert(const Arguments& arguments) {
  std::string sgf;
  Answer answer = withRecord(arguments, [&](const Record& record) {
    const int first = chosenGame(arguments, record);
    const int count = arguments.has("--game") ? 1 : record.games();
    for (int index = first; index < first + count; ++index) sgf += toSgf(record.game(index));
    return Answer{"Wrote " + (count == 1 ? "" : withCommas(count) + " games to ") +
                      arguments.text("--out") + '\n',
                  {{"games", count}}};
  });
  if (arguments.text("--out") == "-") return {sgf, {{"sgf", sgf}}};
  ui::writeFile(arguments.path("--out"), QByteArray::fromStdString(sgf));
  return answer;
}

Answer serveGtp(const Arguments& arguments) {
  if (arguments.wantsJson)
    throw InputError("gtp speaks its own protocol, so --json does not apply");
  GtpEngine engine({TRIPTYCH_VERSION, arguments.seconds(1), arguments.has("--swap"),
                    arguments.threads(), arguments.seed()});
  for (std::string line; !engine.hasQuit() && std::getline(std::cin, line);)
    std::cout << engine.respond(line) << std::flush;
  return {};
}

}  // namespace

Command hexCommands() {
  using enum Parameter::Use;
  const Parameter record{
      "RECORD", "A file, a HexWorld or trmph link, moves such as \"a2 c3\", or -", "", Required};
  const Parameter size{"--size",
                       "The board of a move list: N, or columns and rows as CxR; up to 63", "N"};
  Command group{
      .name = "hex",
      .help = "Hex and its forced walk",
      .subcommands = {{"show",
                       "Show the position at the end of a game's main line",
                       {record, size, {"--game", "Which game of a collection (default 1)", "K"}},
                       show},
                      {"convert",
                       "Write a record as standard SGF",
                       {record,
                        size,
                        {"--out", "The file, or - for standard output", "FILE", Required},
                        {"--game", "Only this game of a collection", "K"}},
                       convert},
                      {"gtp",
                       "Play by the Go Text Protocol, on standard input and output",
                       {{"--seconds", "For each move (default 1)", "T"},
                        {"--swap", "Use the swap rule", "", Flag},
                        threadsParameter(),
                        {"--seed", "For the playouts (default 1)", "S"}},
                       serveGtp}}};
  std::ranges::move(hexMathematicsCommands(), std::back_inserter(group.subcommands));
  return group;
}

}  // namespace triptych::cli
