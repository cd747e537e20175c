#include "core/hex/records/sgf.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

#include "core/common/text.h"
#include "core/hex/board/notation.h"

namespace triptych::hex {
namespace {

using enum Move::Kind;

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

bool isMove(const Property& property) {
  return property.name == "B" || property.name == "W";
}

bool isTwoLetters(std::string_view value) {
  return value.size() == 2 && isLetter(value[0]) && isLetter(value[1]);
}

// Up to version 0.9, HexGui wrote swap-pieces for a swap of sides.
bool namesOldHexGui(const Property& property) {
  constexpr std::string_view kStart = "HexGui:0.";
  const std::string_view program = property.values.front();
  if (property.name != "AP" || !program.starts_with(kStart)) return false;
  const std::string_view minor = program.substr(kStart.size());
  return std::ranges::find_if_not(minor, isDigit) - minor.begin() == 1;
}

class GameReader {
 public:
  GameReader(std::vector<SgfNode> tree, std::string_view text)
      : tree_(std::move(tree)), text_(text) {}

  Game read() {
    try {
      liftMoveFromRoot();
      readHeader();
      game_.nodes.resize(tree_.size());
      for (at_ = 0; at_ < std::ssize(tree_); ++at_) readNode();
      settleSwaps();
      game_.check();
    } catch (const NodeError& error) {
      refuse(error.node, error);
    } catch (const InputError& error) {
      refuse(at_, error);
    }
    return std::move(game_);
  }

 private:
  [[noreturn]] void refuse(int node, const InputError& error) const {
    throw InputError(placeInText(text_, tree_[node].offset) + ": " + error.what());
  }

  void liftMoveFromRoot() {
    if (std::ranges::none_of(tree_[0].properties, isMove)) return;
    SgfNode root{-1, tree_[0].offset, tree_[0].properties};
    std::erase_if(root.properties, isMove);
    std::erase_if(tree_[0].properties, std::not_fn(isMove));
    for (SgfNode& node : tree_) ++node.parent;
    tree_.insert(tree_.begin(), std::move(root));
  }

  void readHeader() {
    std::optional<Size> size;
    bool saysHex = false;
    const Property* firstMove = nullptr;
    for (at_ = 0; at_ < std::ssize(tree_); ++at_) {
      for (const Property& property : tree_[at_].properties) {
        std::string value(trimmed(property.values.front()));
        if (property.name == "GM" && value != "11")
          throw InputError("this is a record of another game: GM is " + inQuotes(value) +
                           ", and Hex is 11");
        saysHex = saysHex || property.name == "GM";
        if (isMove(property) && !firstMove) firstMove = &property;
        if (property.name != "SZ") continue;
        std::ranges::replace(value, ':', 'x');
        if (const Size given = parseSize(value, kLargestRecordBoard);
            std::exchange(size, given).value_or(given) != given)
          throw InputError("the board is given two different sizes");
      }
    }
    at_ = 0;
    game_.size = size.value_or(game_.size);
    if (saysHex || !firstMove) return;
    // A first mover who resigns leaves no cell to tell the dialect by.
    const bool fromLittleGolem = propertyText(tree_[0].properties, "SO").contains("littlegolem");
    littleGolem_ = isTwoLetters(firstMove->values.front()) ||
                   (fromLittleGolem && firstMove->values.front() == "resign");
    if (littleGolem_ &&
        (firstMove->name == "B" || !propertyText(tree_[0].properties, "KM").empty()))
      throw InputError(
          "this looks like a record of Go: it has no GM[11], and is not as Little Golem writes "
          "Hex");
  }

  void readNode() {
    Node& node = game_.nodes[at_];
    node.parent = tree_[at_].parent;
    for (Property& property : tree_[at_].properties) {
      const std::string& name = property.name;
      if (isMove(property)) {
        if (node.move.kind != None || property.values.size() > 1)
          throw InputError("one node has two moves");
        node.move = readMove(trimmed(property.values.front()),
                             (name == "B") != littleGolem_ ? Colour::Black : Colour::White);
      } else if (name == "AB" || name == "AW" || name == "AE") {
        for (const std::string& value : property.values)
          readSetup(node, trimmed(value),
                    static_cast<Colour>(std::string_view("EBW").find(name[1])));
      } else if (name == "PL") {
        node.toMove = parseColour(trimmed(property.values.front()));
      } else if (name == "C") {
        for (const std::string& value : property.values)
          node.comment += (node.comment.empty() ? "" : "\n") + unescaped(value);
      } else if (!isInterpreted(name)) {
        node.properties.push_back(std::move(property));
      }
    }
  }

  Move readMove(std::string_view value, Colour colour) const {
    if (value.empty()) return {Pass, colour};
    if (equalsIgnoringCase(value, "swap")) return {littleGolem_ ? SwapPieces : SwapSides, colour};
    if (littleGolem_ && isTwoLetters(value))
      return parseMove(value[0] + std::to_string(toLower(value[1]) - 'a' + 1), colour, game_.size);
    const Move move = parseMove(value, colour, game_.size);
    if (littleGolem_ && move.kind == Stone)
      throw InputError("the cell " + inQuotes(value) +
                       " is not two letters, as the first move's is");
    return move;
  }

  void readSetup(Node& node, std::string_view value, Colour colour) {
    if (value.empty()) return;
    for (const Cell cell : parseRectangle(value, game_.size)) {
      node.setup.emplace_back(cell, colour);
      ++cellsSetUp_;
    }
    if (cellsSetUp_ > 10 * kMostNodes)
      throw InputError("the game sets up more cells than the limit of " +
                       withCommas(10 * kMostNodes));
  }

  // Many programs write one kind of swap and mean the other. Who moves next shows which, unless the
  // record hands her the turn.
  void settleSwaps() {
    std::vector<unsigned> nextMovers(tree_.size());
    for (at_ = static_cast<int>(tree_.size()) - 1; at_ > 0; --at_) {
      Node& node = game_.nodes[at_];
      const unsigned next = node.toMove == Colour::Empty ? nextMovers[at_] : 0;
      nextMovers[node.parent] |=
          node.move.kind == None ? next : static_cast<unsigned>(node.move.colour);
      if (node.move.swaps() && !littleGolem_) settleSwap(node.move, next);
    }
  }

  /// `nextMovers` has a bit for each colour that moves next in some variation.
  void settleSwap(Move& swap, unsigned nextMovers) const {
    const std::string& word = std::ranges::find_if(tree_[at_].properties, isMove)->values.front();
    if (equalsIgnoringCase(trimmed(word), "swap-sides")) return;
    if (nextMovers == 3)
      throw InputError(
          "the variations after this swap disagree on who moves next, so it is unclear what it "
          "swaps");
    if (nextMovers != 0) {
      swap.kind = nextMovers == static_cast<unsigned>(swap.colour) ? SwapSides : SwapPieces;
    } else if (std::ranges::any_of(game_.nodes[0].properties, namesOldHexGui)) {
      swap.kind = SwapSides;
    }
  }

  std::vector<SgfNode> tree_;
  std::string_view text_;
  Game game_;
  bool littleGolem_ = false;
  std::size_t cellsSetUp_ = 0;
  int at_ = 0;
};

std::string nodeText(const Node& node) {
  const auto letter = [](Colour colour) { return "EBW"[static_cast<int>(colour)]; };
  std::string text;
  // A property may appear only once in a node, and a later word on a cell overrules an earlier.
  std::set<Cell> mentioned;
  std::array<std::string, 3> lists;
  for (const auto& [cell, colour] : std::views::reverse(node.setup))
    if (mentioned.insert(cell).second)
      lists[static_cast<int>(colour)].insert(0, '[' + cellName(cell) + ']');
  for (const Colour colour : {Colour::Empty, Colour::Black, Colour::White})
    if (!lists[static_cast<int>(colour)].empty())
      text += std::string{'A', letter(colour)} + lists[static_cast<int>(colour)];
  if (node.move.kind != None)
    text += std::string{letter(node.move.colour), '['} + moveName(node.move) + ']';
  if (node.toMove != Colour::Empty) text += std::string{'P', 'L', '[', letter(node.toMove), ']'};
  for (const auto& [name, values] : node.properties) {
    text += name;
    for (const std::string& value : values) text += '[' + sealed(value) + ']';
  }
  return node.comment.empty() ? text : text + "C[" + escaped(node.comment) + ']';
}

}  // namespace

Game gameFromSgf(std::vector<SgfNode> tree, std::string_view text) {
  return GameReader(std::move(tree), text).read();
}

std::string toSgf(const Game& game, std::string_view encoding) {
  const auto [columns, rows] = game.size;
  std::string text = "(;FF[4]GM[11]";
  if (!encoding.empty()) text += "CA[" + std::string(encoding) + ']';
  text +=
      "SZ[" + std::to_string(columns) + (columns == rows ? "" : ':' + std::to_string(rows)) + ']';
  // Under that program's name, every reader would take a swap of pieces for one of sides.
  Node root = game.nodes[0];
  if (std::ranges::any_of(game.nodes, [](const Node& n) { return n.move.kind == SwapPieces; }))
    std::erase_if(root.properties, namesOldHexGui);
  const std::vector<std::vector<int>> children = game.children();
  constexpr int kClose = -1;
  int written = 0;
  for (std::vector<int> waiting{kClose, 0}; !waiting.empty();) {
    const int node = waiting.back();
    waiting.pop_back();
    if (node == kClose) {
      text += ')';
      continue;
    }
    const bool forks = node > 0 && children[game.nodes[node].parent].size() > 1;
    if (forks || written++ % 10 == 1) text += '\n';
    if (node > 0) text += forks ? "(;" : ";";
    text += nodeText(node == 0 ? root : game.nodes[node]);
    if (forks) waiting.push_back(kClose);
    waiting.insert(waiting.end(), children[node].rbegin(), children[node].rend());
  }
  return text + '\n';
}

bool isInterpreted(std::string_view name) {
  static constexpr std::array<std::string_view, 11> kNames{"B", "W",  "AB", "AW", "AE", "PL",
                                                           "C", "FF", "GM", "CA", "SZ"};
  return std::ranges::contains(kNames, name);
}

std::string propertyText(const std::vector<Property>& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, &Property::name);
  return found == properties.end() ? std::string() : unescaped(found->values.front());
}

}  // namespace triptych::hex
