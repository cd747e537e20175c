#include "core/pages/hex/play/play_state.h"

#include <nlohmann/json.hpp>

#include "core/common/text.h"
#include "core/hex/board/notation.h"
#include "core/hex/play/opponent.h"
#include "core/hex/records/annotations.h"
#include "core/hex/records/sgf.h"
#include "core/hex/solver/solver.h"

namespace triptych {

using namespace hex;

namespace {

constexpr std::array<std::string_view, 3> kColours{"empty", "black", "white"};

Json nodeToJson(const Node& node) {
  Json json = Json::object();
  if (node.parent >= 0) json["parent"] = node.parent;
  if (node.move.kind != Move::Kind::None)
    json[std::string(colourName(node.move.colour))] = moveName(node.move);
  for (const auto& [cell, colour] : node.setup) json["setup"][cellName(cell)] = colourName(colour);
  if (node.toMove != Colour::Empty) json["to_move"] = colourName(node.toMove);
  if (!node.comment.empty()) json["comment"] = node.comment;
  for (const auto& [name, values] : node.properties)
    json["sgf"].push_back({{"name", name}, {"values", values}});
  return json;
}

Property readProperty(const Field& field) {
  Property property{field["name"].text(), {}};
  if (property.name.empty() ||
      !std::ranges::all_of(property.name, [](char c) { return c >= 'A' && c <= 'Z'; }) ||
      isInterpreted(property.name))
    field["name"].refuse("is not the name of a property that is merely kept");
  for (const Field& value : field["values"].items(kMostNodes))
    property.values.push_back(value.text());
  if (property.values.empty()) field["values"].refuse("must have a value");
  return property;
}

Node readNode(const Field& field, int index, Size size) {
  Node node{index == 0 ? -1 : field["parent"].integer(0, index - 1)};
  for (const Colour colour : {Colour::Black, Colour::White}) {
    const auto move = field.find(std::string(colourName(colour)));
    if (move && (index == 0 || node.move.kind != Move::Kind::None))
      move->refuse("is one move too many for this node");
    if (move)
      node.move =
          move->parsed([&](const std::string& text) { return parseMove(text, colour, size); });
  }
  if (const auto setup = field.find("setup")) {
    for (const auto& entry : setup->members())
      node.setup.emplace_back(
          entry.second.parsed([&](const std::string&) { return parseCell(entry.first, size); }),
          static_cast<Colour>(entry.second.choice(kColours)));
  }
  if (const auto toMove = field.find("to_move")) node.toMove = toMove->parsed(parseColour);
  if (const auto comment = field.find("comment")) node.comment = comment->text();
  if (const auto properties = field.find("sgf"))
    std::ranges::transform(properties->items(kMostNodes), std::back_inserter(node.properties),
                           readProperty);
  return node;
}

void checkRoom(std::size_t nodes) {
  if (nodes > PlayState::kMostNodes)
    throw InputError("the window holds a game of at most " + withCommas(PlayState::kMostNodes) +
                     " nodes; \"triptych hex show\" takes more");
}

constexpr std::string_view kComputer = "Triptych, ";

std::array<std::set<std::string>, 2> readPlayedBy(const Field& record) {
  std::array<std::set<std::string>, 2> names;
  const auto seats = record.find("played_by");
  for (int seat = 0; const Field& players : seats ? seats->items(2) : std::vector<Field>()) {
    for (const Field& player : players.items(100)) names[seat].insert(player.text());
    ++seat;
  }
  return names;
}

Game withMainLineTo(const Game& game, int last) {
  std::vector<int> order = game.lineTo(last);
  std::vector<int> places(game.nodes.size(), -1);
  for (int place = 0; const int node : order) places[node] = place++;
  for (int node = 0; node < std::ssize(places); ++node) {
    if (places[node] >= 0) continue;
    places[node] = static_cast<int>(order.size());
    order.push_back(node);
  }
  Game reordered{game.size, {}};
  for (const int node : order) {
    reordered.nodes.push_back(game.nodes[node]);
    if (node > 0) reordered.nodes.back().parent = places[game.nodes[node].parent];
  }
  return reordered;
}

}  // namespace

bool PlayState::maySwapAt(int node) const {
  return swapRule && game.nodes[node].move.kind == Move::Kind::Stone &&
         canSwap(game.positionAt(node));
}

bool PlayState::isBeforeSwapAt(int node) const {
  return maySwapAt(node) || (swapRule && isSwappableOpening(game.positionAt(node)));
}

std::string PlayState::nameOfPlayer(bool isTheComputer) const {
  if (isTheComputer) return std::string(kComputer) + (isPerfect ? "Perfect" : kLevels[level].name);
  return name.empty() ? "Human" : name;
}

std::optional<Colour> PlayState::person() const {
  if (isComputer[0] == isComputer[1]) return std::nullopt;
  for (const int seat : {0, 1})
    for (const std::string& player : playedBy[seat])
      if (player.starts_with(kComputer) != isComputer[seat]) return std::nullopt;
  return isComputer[0] ? Colour::White : Colour::Black;
}

Game PlayState::record() const {
  if (date.empty()) return game;
  // The line that was played to its end is the game, and any that was left is a variation.
  const bool endsElsewhere =
      game.winnerAt(game.endOfLine()) == Colour::Empty && game.winnerAt(end) != Colour::Empty;
  Game written = endsElsewhere ? withMainLineTo(game, end) : game;
  for (const int seat : {0, 1}) {
    std::string players;
    for (const std::string& player : playedBy[seat])
      players.append(players.empty() ? "" : " and ").append(player);
    setRootText(written, seat == 0 ? "PB" : "PW",
                players.empty() ? nameOfPlayer(isComputer[seat]) : players);
  }
  setRootText(written, "DT", date);
  const int last = written.endOfLine();
  if (const Colour winner = written.winnerAt(last); winner != Colour::Empty)
    setRootText(written, "RE",
                std::string(winner == Colour::Black ? "B+" : "W+") +
                    (written.nodes[last].move.givesUp() ? "Resign" : ""));
  return written;
}

void PlayState::open(Game opened) {
  date.clear();
  isPerfect = false;
  playedBy = {};
  checkRoom(opened.nodes.size());
  game = std::move(opened);
  end = game.endOfLine();
  thinksAt = solvesAt = std::nullopt;
}

void PlayState::follow(int node) {
  if (!std::ranges::contains(game.lineTo(end), node)) end = node;
  end = game.endOfLine(end);
}

int PlayState::play(int node, const Move& move) {
  checkRoom(game.nodes.size() + 1);
  game.positionAt(node).apply({node, move});
  const int made = game.play(node, move);
  follow(made);
  return made;
}

int PlayState::nodeForSetup(int node) {
  thinksAt.reset();
  // Changing a position in the middle of a line could spoil the moves after it.
  if (game.nodes[node].move.kind == Move::Kind::None && game.endOfLine(node) == node) return node;
  checkRoom(game.nodes.size() + 1);
  game.nodes.push_back({node});
  return end = static_cast<int>(game.nodes.size()) - 1;
}

void PlayState::remove(int node) {
  const int parent = game.nodes[node].parent;
  game.remove(node);
  end = game.endOfLine(parent);
  thinksAt.reset();
}

Json PlayState::toJson() const {
  Json nodes = Json::array();
  for (const Node& node : game.nodes) nodes.push_back(nodeToJson(node));
  Json json{{"record",
             {{"columns", game.size.columns},
              {"rows", game.size.rows},
              {"nodes", nodes},
              {"end", end},
              {"thinks_at", thinksAt ? Json(*thinksAt) : Json()},
              {"solves_at", solvesAt ? Json(*solvesAt) : Json()},
              {"most_to_solve", mostToSolve}}},
            {"players",
             {{"black_is_computer", isComputer[0]},
              {"white_is_computer", isComputer[1]},
              {"level", level},
              {"swap_rule", swapRule},
              {"seed", seed}}}};
  if (isPerfect) json["players"]["perfect"] = true;
  if (!name.empty()) json["players"]["name"] = name;
  if (!date.empty()) json["record"].update({{"date", date}, {"played_by", playedBy}});
  return json;
}

PlayState PlayState::read(const Field& state) {
  const Field record = state["record"];
  const Field players = state["players"];
  Game game{{record["columns"].integer(1, kLargestRecordBoard),
             record["rows"].integer(1, kLargestRecordBoard)},
            {}};
  const std::vector<Field> nodes = record["nodes"].items(kMostNodes);
  if (nodes.empty()) record["nodes"].refuse("must have a root");
  for (const Field& node : nodes)
    game.nodes.push_back(readNode(node, static_cast<int>(game.nodes.size()), game.size));
  try {
    game.check();
  } catch (const NodeError& error) {
    nodes[error.node].refuse(error.what());
  }
  const int last = static_cast<int>(nodes.size()) - 1;
  const auto nodeIn = [&](const char* key) {
    const auto field = record.find(key);
    return field ? std::optional(field->integer(0, last)) : std::nullopt;
  };
  const auto textIn = [](const Field& part, const char* key) {
    return part.find(key) ? part[key].text() : std::string();
  };
  const bool isPerfect =
      players.find("perfect") && players["perfect"].flag() && isSolvable(game.size);
  const auto mostToSolve = record.find("most_to_solve");
  return {std::move(game),
          record["end"].integer(0, last),
          nodeIn("thinks_at"),
          nodeIn("solves_at"),
          mostToSolve ? mostToSolve->count() : kUsualToSolve,
          {players["black_is_computer"].flag(), players["white_is_computer"].flag()},
          players["level"].integer(0, kLevels.size() - 1),
          players["swap_rule"].flag(),
          players["seed"].count(),
          textIn(players, "name"),
          textIn(record, "date"),
          readPlayedBy(record),
          isPerfect};
}

}  // namespace triptych
