#include "core/hex/play/gtp.h"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <map>
#include <sstream>

#include "core/common/text.h"
#include "core/hex/chains.h"
#include "core/hex/notation.h"

namespace triptych::hex {
namespace {

// With the fewest arguments that each needs.
const std::map<std::string, std::size_t> kCommands{{"boardsize", 1},
                                                   {"clear_board", 0},
                                                   {"dfpn-solve-state", 1},
                                                   {"final_score", 0},
                                                   {"genmove", 1},
                                                   {"hexgui-analyze_commands", 0},
                                                   {"known_command", 1},
                                                   {"list_commands", 0},
                                                   {"name", 0},
                                                   {"play", 2},
                                                   {"protocol_version", 0},
                                                   {"quit", 0},
                                                   {"showboard", 0},
                                                   {"undo", 0},
                                                   {"version", 0}};

}  // namespace

std::string GtpEngine::respond(std::string_view line) {
  std::istringstream stream(std::string(line.substr(0, line.find('#'))));
  Words words(std::istream_iterator<std::string>(stream), {});
  if (words.empty()) return {};
  const auto take = [&words] {
    std::string first = words.empty() ? "" : words.front();
    if (!words.empty()) words.erase(words.begin());
    return first;
  };
  const std::string id = std::ranges::all_of(words.front(), isDigit) ? take() : "";
  const std::string command = take();
  try {
    return '=' + id + ' ' + run(command, words) + "\n\n";
  } catch (const InputError& error) {
    return '?' + id + ' ' + error.what() + "\n\n";
  }
}

std::string GtpEngine::run(const std::string& command, const Words& words) {
  const auto known = kCommands.find(command);
  if (known == kCommands.end()) throw InputError("unknown command");
  if (words.size() < known->second) throw InputError(command + " needs more arguments");

  if (command == "name") return "Triptych";
  if (command == "version") return settings_.version;
  if (command == "protocol_version") return "2";
  if (command == "known_command") return kCommands.contains(words[0]) ? "true" : "false";
  if (command == "genmove") return generate(parseColour(words[0]));
  if (command == "dfpn-solve-state") return solve(parseColour(words[0]));
  if (command == "hexgui-analyze_commands") return "string/Solve/dfpn-solve-state %m";
  if (command == "list_commands") {
    std::string list;
    for (const auto& entry : kCommands) list += (list.empty() ? "" : "\n") + entry.first;
    return list;
  }
  const Board board = game_.finalPosition().board;
  if (command == "showboard") return '\n' + boardAsText(board);
  if (command == "final_score")
    return std::array{"cannot score", "B+", "W+"}[static_cast<int>(winnerOf(board))];

  change(command, words);
  return {};
}

void GtpEngine::change(const std::string& command, const Words& words) {
  if (command == "boardsize") setSize(words);
  if (command == "clear_board") game_ = {game_.size};
  if (command == "play")
    play(parseMove(equalsIgnoringCase(words[1], "swap") ? "swap-pieces" : words[1],
                   parseColour(words[0]), game_.size));
  if (command == "undo" && game_.nodes.size() == 1) throw InputError("cannot undo");
  if (command == "undo") game_.nodes.pop_back();
  quit_ = command == "quit";
}

void GtpEngine::setSize(const Words& words) {
  game_ = {parseSize(words.size() > 1 ? words[0] + 'x' + words[1] : words[0], kLargestPlayedBoard)};
  solver_.reset();
}

void GtpEngine::play(const Move& move) {
  const Node node{game_.endOfLine(), move};
  game_.positionAt(node.parent).apply(node);
  game_.nodes.push_back(node);
}

std::string GtpEngine::solve(Colour toMove) {
  if (!solver_) solver_ = Solver::make(game_.size);
  const Position position{game_.finalPosition().board, toMove};
  return std::string(colourName(solver_->solve(position, settings_.threads)->winner));
}

std::string GtpEngine::generate(Colour colour) {
  const auto start = std::chrono::steady_clock::now();
  const Position position{game_.finalPosition().board, colour};
  if (winnerOf(position.board) != Colour::Empty) return "resign";
  const Effort effort{std::uint64_t{4'000'000'000}, settings_.threads,
                      RandomSequence(settings_.seed)[game_.nodes.size()], 4'000'000'000};
  const Move move =
      opponent_
          .choose(position, settings_.swapRule && game_.nodes.size() <= 2, effort,
                  [&](const Thought&) {
                    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start)
                               .count() < settings_.seconds;
                  })
          .move;
  play(move);
  return moveName(move);
}

}  // namespace triptych::hex
