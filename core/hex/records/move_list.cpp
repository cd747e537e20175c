#include "core/hex/records/move_list.h"

#include <algorithm>
#include <map>
#include <span>

#include "core/common/text.h"
#include "core/hex/board/notation.h"
#include "core/hex/records/sgf_syntax.h"

namespace triptych::hex {
namespace {

using enum Move::Kind;

enum class Dialect { Plain, HexWorld, Trmph };

struct Word {
  std::string_view spelling;
  Move::Kind kind;
  /// `Empty` for whoever is to move.
  Colour colour = Colour::Empty;
};

// A word comes before any that it starts with.
constexpr std::array<Word, 6> kPlainWords{{{"swap-pieces", SwapPieces},
                                           {"swap-sides", SwapSides},
                                           {"swap", SwapPieces},
                                           {"pass", Pass},
                                           {"resign", Resign},
                                           {"forfeit", Forfeit}}};
constexpr std::array<Word, 7> kHexWorldWords{{{":s", SwapPieces},
                                              {":S", SwapSides},
                                              {":p", Pass},
                                              {":rb", Resign, Colour::Black},
                                              {":rw", Resign, Colour::White},
                                              {":fb", Forfeit, Colour::Black},
                                              {":fw", Forfeit, Colour::White}}};

template <class Test>
std::string_view takeWhile(std::string_view& text, const Test& test) {
  const auto taken = text.substr(0, std::ranges::find_if_not(text, test) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

bool isSeparator(std::string_view character) {
  static constexpr std::array<std::string_view, 10> kSeparators{
      " ", "\t", "\r", "\n", ",", ";", "\"", "\u00a0", "\u202f", "\u200b"};
  return std::ranges::contains(kSeparators, character);
}

void skipSeparators(std::string_view& text) {
  while (!text.empty() && isSeparator(firstCharacter(text)))
    text.remove_prefix(firstCharacter(text).size());
}

// Takes a number such as "12." or "12)" from the front, if one is there.
std::optional<std::uint64_t> takeMoveNumber(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view digits = takeWhile(rest, isDigit);
  if (digits.empty() || !(rest.starts_with('.') || rest.starts_with(')'))) return std::nullopt;
  text = rest.substr(1);
  return parseWholeNumber(digits, "a move's number", 1, kMostNodes);
}

// The text, with each number and the moves after it put in the order of the numbers.
std::string inNumberedOrder(std::string_view text) {
  std::map<std::uint64_t, std::string> parts;
  std::string* part = &parts[0];
  for (skipSeparators(text); !text.empty(); skipSeparators(text)) {
    std::string_view rest = text;
    if (const auto number = takeMoveNumber(rest)) {
      if (parts.contains(*number))
        throw InputError("two moves have the number " + std::to_string(*number));
      part = &parts[*number];
    }
    while (!text.empty() && !isSeparator(firstCharacter(text))) {
      *part += firstCharacter(text);
      text.remove_prefix(firstCharacter(text).size());
    }
    *part += ' ';
  }
  std::string ordered;
  for (const auto& entry : parts) ordered += entry.second;
  return ordered;
}

class MoveListReader {
 public:
  MoveListReader(std::string_view text, Size size, Dialect dialect)
      : text_(text), dialect_(dialect), game_{size}, position_{Board(size)} {}

  Game read() {
    for (skipSeparators(text_); !text_.empty(); skipSeparators(text_)) {
      try {
        if (const auto number = takeMoveNumber(text_)) {
          checkNumber(*number);
          continue;
        }
        if (game_.nodes.back().move.givesUp())
          throw InputError("the game has already been resigned");
        if (game_.nodes.size() == kMostNodes)
          throw InputError("a game has at most " + withCommas(kMostNodes) + " nodes");
        const Node node{played(), takeMove()};
        if (node.move.kind == SwapPieces && dialect_ == Dialect::HexWorld &&
            game_.size.columns != game_.size.rows) {
          turnBoard();
          continue;
        }
        position_.apply(node);
        game_.nodes.push_back(node);
      } catch (const InputError& error) {
        throw InputError("move " + std::to_string(played() + 1) + ": " + error.what());
      }
    }
    return std::move(game_);
  }

 private:
  int played() const { return static_cast<int>(game_.nodes.size()) - 1; }

  void checkNumber(std::uint64_t number) {
    const auto before = static_cast<int>(number) - 1;
    countsMoves_ = countsMoves_ && before == played();
    countsPairs_ = countsPairs_ && 2 * before == played();
    if (!countsMoves_ && !countsPairs_)
      throw InputError("it is numbered " + std::to_string(number) +
                       ", so a move is missing or out of place");
  }

  // HexWorld mirrors an oblong board along with the stone. A game here has one size, so it begins
  // after the swap.
  void turnBoard() {
    const auto [columns, rows] = game_.size;
    const Cell first = game_.nodes.back().move.cell;
    game_.size = {rows, columns};
    Node& node = game_.nodes.back();
    node.move = {Stone, opposite(node.move.colour), mirrored(first)};
    node.comment = "The game opened with " + cellName(first) + " on a board of " +
                   std::to_string(columns) + "×" + std::to_string(rows) +
                   ". The swap mirrored the stone and the board.";
    position_ = game_.finalPosition();
    hasTurned_ = true;
  }

  Move takeMove() {
    const bool hexWorld = dialect_ == Dialect::HexWorld;
    for (const auto& [spelling, kind, colour] :
         hexWorld ? std::span<const Word>(kHexWorldWords) : kPlainWords) {
      if (hexWorld ? !text_.starts_with(spelling)
                   : !equalsIgnoringCase(text_.substr(0, spelling.size()), spelling))
        continue;
      text_.remove_prefix(spelling.size());
      if ((kind == SwapPieces || kind == SwapSides) &&
          (played() != 1 || hasTurned_ || !isReplyToFirstStone(position_.board, position_.toMove)))
        throw InputError("a swap can only be the reply to the first stone");
      return {kind, colour == Colour::Empty ? position_.toMove : colour};
    }
    const Cell cell = parseCell(takeCell(), game_.size);
    if (dialect_ == Dialect::Trmph && played() == 1 && position_.board[cell] != Colour::Empty)
      return {SwapSides, position_.toMove};
    return {Stone, position_.toMove, cell};
  }

  std::string_view takeCell() {
    std::string_view rest = text_;
    const std::size_t letters = takeWhile(rest, isLetter).size();
    std::string_view digits = takeWhile(rest, isDigit);
    if (letters == 0 || digits.empty()) return text_.substr(0, text_.find_first_of(" ,\t\r\n"));

    // In "1.a42.b3" the row runs into the next move's number.
    const std::string nextNumber = std::to_string(played() + 2);
    if (rest.starts_with('.') && digits.size() > nextNumber.size() && digits.ends_with(nextNumber))
      digits.remove_suffix(nextNumber.size());
    const std::string_view cell = text_.substr(0, letters + digits.size());
    text_.remove_prefix(cell.size());
    return cell;
  }

  std::string_view text_;
  Dialect dialect_;
  Game game_;
  Position position_;
  /// Which ways of numbering fit all the numbers so far.
  bool countsMoves_ = true;
  bool countsPairs_ = true;
  bool hasTurned_ = false;
};

void checkReadsBack(const std::string& link) {
  try {
    readLink(link);
  } catch (const InputError& error) {
    throw InputError(std::string("a link cannot hold this line (") + error.what() +
                     "); save the game as SGF instead");
  }
}

}  // namespace

bool startsLikeMoveList(std::string_view text) {
  skipSeparators(text);
  const auto startsWith = [&](const Word& word) {
    return equalsIgnoringCase(text.substr(0, word.spelling.size()), word.spelling);
  };
  if (text.empty() || std::ranges::any_of(kPlainWords, startsWith)) return true;
  const std::size_t letters = takeWhile(text, isLetter).size();
  if (letters > 2 || takeWhile(text, isDigit).empty()) return false;
  return letters > 0 || text.starts_with('.') || text.starts_with(')');
}

Game readMoveList(std::string_view text, Size size) {
  return MoveListReader(inNumberedOrder(text), size, Dialect::Plain).read();
}

bool isLink(std::string_view text) {
  return std::ranges::any_of(std::array{"://", "hexworld.org", "trmph.com"},
                             [&](const char* sign) { return text.contains(sign); });
}

Game readLink(std::string_view text) {
  const std::size_t hash = text.find('#');
  const std::string_view address = text.substr(0, hash);
  const bool hexWorld = address.contains("hexworld");
  if (!hexWorld && !address.contains("trmph"))
    throw InputError(
        "only HexWorld and trmph links hold a game, and nothing is downloaded; save the record and "
        "open that");
  if (!hexWorld && address.contains("/board") && !address.contains("/hex/"))
    throw InputError("this trmph link is to a board of another game");
  if (hash == std::string_view::npos)
    throw InputError("the link has no game: that follows a \"#\"");

  // Mail and chat programs escape the punctuation, and put the link between brackets.
  std::string fragment;
  for (std::string_view rest = text.substr(hash + 1, text.find_last_not_of(" \t\r\n>).") - hash);
       !rest.empty();) {
    const bool colon = equalsIgnoringCase(rest.substr(0, 3), "%3a");
    const bool comma = equalsIgnoringCase(rest.substr(0, 3), "%2c");
    fragment += colon || comma ? ",:"[colon ? 1 : 0] : rest.front();
    rest.remove_prefix(colon || comma ? 3 : 1);
  }
  if (std::ranges::count(fragment, ',') > (hexWorld ? 2 : 1))
    throw InputError("the link has more parts, between commas, than are known");
  const std::string_view whole = fragment;
  const std::string_view head = whole.substr(0, whole.find(','));
  const std::string_view sides = head.substr(0, head.find_first_of("abcdefghijklmnopqrstuvwyz"));
  if (head == whole && head.find_first_not_of("0123456789xrcmn") != std::string_view::npos)
    throw InputError("the link has no comma before its moves");
  const Size size =
      hexWorld && sides.empty() ? Size{11, 11} : parseSize(sides, kLargestRecordBoard);
  return MoveListReader(whole.substr(std::min(whole.size(), whole.find(','))), size,
                        hexWorld ? Dialect::HexWorld : Dialect::Trmph)
      .read();
}

std::string hexWorldLink(const Game& game, int end, int cursor) {
  const auto [columns, rows] = game.size;
  std::string link = "https://hexworld.org/board/#" + std::to_string(columns) +
                     (columns == rows ? "" : 'x' + std::to_string(rows)) + "c1,";
  Colour toMove = Colour::Black;
  for (const int index : game.lineTo(end)) {
    const Move& move = game.nodes[index].move;
    if (!game.nodes[index].setup.empty())
      throw InputError(
          "a link cannot hold stones that were set up by hand; save the game as SGF instead");
    if (move.kind != None && !move.givesUp()) {
      if (move.colour != toMove) link += ":p";
      toMove = move.kind == SwapSides ? move.colour : opposite(move.colour);
    }
    if (move.kind == Stone) link += cellName(move.cell);
    for (const Word& word : kHexWorldWords)
      if (word.kind == move.kind && (!move.givesUp() || word.colour == move.colour))
        link += word.spelling;
    if (index == cursor && index != end) link += ',';
  }
  checkReadsBack(link);
  return link;
}

}  // namespace triptych::hex
