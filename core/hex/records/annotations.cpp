#include "core/hex/records/annotations.h"

#include <algorithm>

#include "core/common/text.h"
#include "core/hex/board/notation.h"
#include "core/hex/records/sgf.h"

namespace triptych::hex {
namespace {

// SGF lets a program add properties of its own.
constexpr const char* kResultIsDetached = "XRE";

bool has(const Node& node, std::string_view property) {
  return std::ranges::count(node.properties, property, &Property::name) > 0;
}

bool sidesAreSwappedAt(const Game& game, int node) {
  const auto swapsSides = [&](int step) {
    return game.nodes[step].move.kind == Move::Kind::SwapSides;
  };
  return std::ranges::count_if(game.lineTo(node), swapsSides) % 2 == 1;
}

std::vector<Mark> marksIn(Mark::Kind kind, std::string_view value, Size size) {
  std::vector<Mark> marks;
  try {
    if (kind != Mark::Kind::Label) {
      for (const Cell cell : parseRectangle(value, size)) marks.push_back({kind, cell});
    } else if (const std::size_t colon = value.find(':'); colon != std::string_view::npos) {
      marks.push_back(
          {kind, parseCell(value.substr(0, colon), size), unescaped(value.substr(colon + 1))});
    }
  } catch (const InputError&) {
    return {};
  }
  return marks;
}

}  // namespace

std::vector<Mark> marksAt(const Game& game, int node) {
  // In the order of Mark::Kind.
  static constexpr std::array<std::string_view, 5> kNames{"LB", "CR", "TR", "SQ", "MA"};
  std::vector<Mark> marks;
  for (const auto& [name, values] : game.nodes[node].properties) {
    const auto kind = std::ranges::find(kNames, name) - kNames.begin();
    if (kind == std::ssize(kNames)) continue;
    for (const std::string& value : values) {
      // Any more would only repeat others.
      if (marks.size() > kNames.size() * game.size.cells()) return marks;
      std::ranges::move(marksIn(static_cast<Mark::Kind>(kind), value, game.size),
                        std::back_inserter(marks));
    }
  }
  return marks;
}

std::string playerAt(const Game& game, int node, Colour colour) {
  const bool beganAsBlack = (colour == Colour::Black) != sidesAreSwappedAt(game, node);
  return propertyText(game.nodes[0].properties, beganAsBlack ? "PB" : "PW");
}

std::optional<Result> resultAt(const Game& game, int node) {
  std::string text = propertyText(game.nodes[0].properties, "RE");
  std::erase(text, ' ');
  std::ranges::transform(text, text.begin(), toLower);
  // Little Golem writes the letter alone.
  const bool namesWinner =
      (text.starts_with('b') || text.starts_with('w')) && (text.size() == 1 || text[1] == '+');
  if (!namesWinner || has(game.nodes[0], kResultIsDetached) || node != game.endOfLine())
    return std::nullopt;

  // Like PB and PW, RE knows a player by the colour that she began with.
  const bool blackWins = (text[0] == 'b') != sidesAreSwappedAt(game, node);
  Result result{blackWins ? Colour::Black : Colour::White, Result::Cause::Unstated};
  const char cause = text.size() > 2 ? text[2] : ' ';
  if (cause == 'r') result.cause = Result::Cause::Resignation;
  if (cause == 't') result.cause = Result::Cause::Time;
  if (cause == 'f') result.cause = Result::Cause::Forfeit;
  return result;
}

void detachResult(Game& game) {
  Node& root = game.nodes[0];
  if (has(root, "RE") && !has(root, kResultIsDetached))
    root.properties.push_back({kResultIsDetached, {"the moves have changed since RE was written"}});
}

int openingNode(const Game& game) {
  const auto marked =
      std::ranges::find_if(game.nodes, [](const Node& node) { return has(node, "IP"); });
  return marked == game.nodes.end() ? game.endOfLine()
                                    : static_cast<int>(marked - game.nodes.begin());
}

void setRootText(Game& game, const std::string& name, std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    if (character == ']' || character == '\\') escaped += '\\';
    escaped += character;
  }
  std::vector<Property>& properties = game.nodes[0].properties;
  std::erase_if(properties, [&](const Property& property) { return property.name == name; });
  properties.push_back({name, {escaped}});
}

}  // namespace triptych::hex
