#include "core/hex/move_list.h"

#include <algorithm>

#include "core/common/input_error.h"
#include "core/common/text.h"
#include "core/hex/notation.h"

namespace triptych::hex {
namespace {

enum class Word { SwapPieces, SwapSides, Pass, Resign };

// A word comes before any that it starts with.
constexpr std::array<std::pair<std::string_view, Word>, 6> kWords{{
    {"swap-pieces", Word::SwapPieces},
    {"swap-sides", Word::SwapSides},
    {"swap", Word::SwapPieces},
    {"pass", Word::Pass},
    {"resign", Word::Resign},
    {"forfeit", Word::Resign},
}};

template <class Test>
std::string_view takeWhile(std::string_view& text, const Test& test) {
  const auto taken = text.substr(0, std::ranges::find_if_not(text, test) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

void skipSeparators(std::string_view& text) {
  static constexpr std::array<std::string_view, 10> kSeparators{
      " ", "\t", "\r", "\n", ",", ";", "\"", "\u00a0", "\u202f", "\u200b"};
  while (!text.empty() && std::ranges::count(kSeparators, firstCharacter(text)) > 0)
    text.remove_prefix(firstCharacter(text).size());
}

class MoveListReader {
 public:
  MoveListReader(std::string_view text, Size size) : text_(text), position_{Board(size)} {}

  Position read() {
    for (skipSeparators(text_); !text_.empty(); skipSeparators(text_)) {
      if (skipMoveNumber()) continue;
      try {
        readMove();
      } catch (const InputError& error) {
        throw InputError("move " + std::to_string(played_ + 1) + ": " + error.what());
      }
      ++played_;
    }
    return position_;
  }

 private:
  bool skipMoveNumber() {
    std::string_view rest = text_;
    if (takeWhile(rest, isDigit).empty() || !(rest.starts_with('.') || rest.starts_with(')')))
      return false;
    text_ = rest.substr(1);
    return true;
  }

  void readMove() {
    if (resigned_) throw InputError("the game has already been resigned");
    for (const auto& [spelling, word] : kWords) {
      if (std::ranges::equal(text_.substr(0, spelling.size()), spelling, {}, toLower)) {
        text_.remove_prefix(spelling.size());
        play(word);
        return;
      }
    }
    place(parseCell(takeCell(), position_.board.size()));
  }

  std::string_view takeCell() {
    std::string_view rest = text_;
    const std::size_t letters = takeWhile(rest, isLetter).size();
    std::string_view digits = takeWhile(rest, isDigit);
    if (letters == 0 || digits.empty()) return text_.substr(0, text_.find_first_of(" ,\t\r\n"));
    // In "1.a42.b3" the row runs into the next move's number.
    const std::string nextNumber = std::to_string(played_ + 2);
    if (rest.starts_with('.') && digits.size() > nextNumber.size() && digits.ends_with(nextNumber))
      digits.remove_suffix(nextNumber.size());
    const std::string_view cell = text_.substr(0, letters + digits.size());
    text_.remove_prefix(cell.size());
    return cell;
  }

  void place(Cell cell) {
    Colour& colour = position_.board[cell];
    if (colour != Colour::Empty)
      throw InputError(cellName(cell) + " is already " + std::string(colourName(colour)));
    colour = position_.toMove;
    position_.toMove = opposite(position_.toMove);
  }

  void play(Word word) {
    if (word == Word::Resign) {
      resigned_ = true;
    } else if (word == Word::Pass) {
      position_.toMove = opposite(position_.toMove);
    } else {
      playSwap(word);
    }
  }

  void playSwap(Word word) {
    const std::vector<Cell> stones = cellsOf(position_.board, Colour::Black);
    if (played_ != 1 || stones.empty())
      throw InputError("a swap can only be the reply to the first stone");
    if (word == Word::SwapSides) return;
    const Size size = position_.board.size();
    if (size.columns != size.rows)
      throw InputError("pieces cannot be swapped on a board that is not square");
    position_.board[stones.front()] = Colour::Empty;
    place({stones.front().row, stones.front().column});
  }

  std::string_view text_;
  Position position_;
  int played_ = 0;
  bool resigned_ = false;
};

}  // namespace

Position playMoveList(std::string_view text, Size size) {
  return MoveListReader(text, size).read();
}

}  // namespace triptych::hex
