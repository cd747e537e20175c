#pragma once

#include <optional>

#include "core/hex/records/game.h"

namespace triptych::hex {

/// A text in any of the formats, with one game or many. A game's moves are read only when it is
/// asked for, so one bad game does not lock up a collection.
class Record {
 public:
  enum class Format { Sgf, Link, MoveList };
  static Format formatOf(std::string_view text);

  /// Takes UTF-8. Only a move list needs `size`. Throws an InputError that gives the place.
  Record(std::string text, std::optional<Size> size);

  int games() const { return static_cast<int>(entries_.size()); }
  /// Counted from 0. Throws an InputError that gives the place.
  Game game(int index) const;
  /// The players, the event and the result, as plain text.
  const std::string& summary(int index) const { return entries_[index].summary; }
  /// Where a game of an SGF text stands, from its opening bracket to just past its closing one.
  struct Extent {
    std::size_t begin = 0;
    std::size_t end = 0;
  };
  Extent extent(int index) const { return entries_[index].extent; }

 private:
  struct Entry {
    Extent extent;
    std::string summary;
  };

  std::string text_;
  std::vector<Entry> entries_;
  std::optional<Game> single_;
};

}  // namespace triptych::hex
