#include <QFileInfo>
#include <QRegularExpression>

#include <sstream>

#include "app/cli/commands.h"
#include "core/hex/move_list.h"
#include "core/hex/notation.h"
#include "core/hex/walk.h"
#include "ui/kit/files.h"

namespace triptych::cli {
namespace {

using namespace hex;
using ui::Json;

Position readPosition(const Arguments& arguments) {
  const auto play = [&](const std::string& moves) {
    if (!arguments.has("--size"))
      throw InputError(
          "a move list does not say how large its board is: add --size N or --size CxR");
    return playMoveList(moves, parseSize(arguments.text("--size"), kLargestRecordBoard));
  };
  // No move list has a slash, or ends in an extension other than one of its own words.
  static const QRegularExpression kFileName(R"([/\\]|\.(?!swap$|pass$|resign$|forfeit$)[a-z]+$)",
                                            QRegularExpression::CaseInsensitiveOption);
  const QString record = arguments.path("RECORD");
  if (record == "-" || QFileInfo(record).isFile() || record.contains(kFileName))
    return ui::parseFile(record, play);
  return play(arguments.text("RECORD"));
}

std::vector<std::string> names(const std::vector<Cell>& cells) {
  std::vector<std::string> all(cells.size());
  std::ranges::transform(cells, all.begin(), cellName);
  return all;
}

std::string picture(const Board& board) {
  std::string text = "   ";
  for (int column = 0; column < board.size().columns; ++column)
    text += (column < 26 ? " " : "") + columnName(column);
  for (int row = 0; row < board.size().rows; ++row) {
    text += '\n' + std::string(row + (row < 9 ? 1 : 0), ' ') + std::to_string(row + 1) + ' ';
    for (int column = 0; column < board.size().columns; ++column)
      text += {' ', ".BW"[static_cast<int>(board[{column, row}])]};
  }
  return text + '\n';
}

Answer show(const Arguments& arguments) {
  const auto [board, toMove] = readPosition(arguments);
  Chain chain = shortestChain(board, Colour::Black);
  if (chain.empty()) chain = shortestChain(board, Colour::White);
  const Walk walk = forcedWalk(board);

  Json json{{"columns", board.size().columns},
            {"rows", board.size().rows},
            {"black", names(cellsOf(board, Colour::Black))},
            {"white", names(cellsOf(board, Colour::White))},
            {"to_move", colourName(toMove)},
            {"winner", nullptr},
            {"chain", names(chain)},
            {"walk_exit", nullptr},
            {"games", 1}};
  std::ostringstream text;
  text << picture(board);
  if (chain.empty()) {
    text << "Nobody has won; " << colourName(toMove) << " is to move.\n";
  } else {
    json["winner"] = colourName(board[chain.front()]);
    text << "The winner is " << colourName(board[chain.front()]) << ", by";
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
  return {text.str(), json};
}

}  // namespace

Command hexCommands() {
  Command group{
      .name = "hex",
      .help = "Hex and its forced walk",
      .subcommands = {{"show",
                       "Show the position at the end of a game",
                       {{"RECORD", "Moves such as \"a2 c3\", a file of them, or -", "",
                         Parameter::Use::Required},
                        {"--size", "The board: N, or columns and rows as CxR; up to 63", "N"}},
                       show}}};
  std::ranges::move(hexMathematicsCommands(), std::back_inserter(group.subcommands));
  return group;
}

}  // namespace triptych::cli
