#pragma once

#include <algorithm>
#include <array>

#include "core/hex/solver/bits.h"

namespace triptych::hex::solver {

/// A short list of carriers. One that contains another is of no use.
template <class Set>
class Carriers {
 public:
  static constexpr int kRoom = 16;

  const Set* begin() const { return sets_.data(); }
  const Set* end() const { return sets_.data() + size_; }
  Set operator[](int index) const { return sets_[index]; }
  int size() const { return size_; }
  bool isFull() const { return size_ == kRoom; }

  bool contains(Set carrier) const { return std::find(begin(), end(), carrier) != end(); }
  bool anyWithin(Set carrier) const {
    bool found = false;
    for (const Set known : *this) found |= isWithin(known, carrier);
    return found;
  }

  void clear() { size_ = 0; }
  /// Takes the last place if there is no room.
  void add(Set carrier) { sets_[isFull() ? size_ - 1 : size_++] = carrier; }
  void dropThoseAround(Set carrier) {
    int kept = 0;
    for (const Set known : *this) {
      sets_[kept] = known;
      kept += isWithin(carrier, known) ? 0 : 1;
    }
    size_ = kept;
  }

 private:
  int size_ = 0;
  std::array<Set, kRoom> sets_;
};

}  // namespace triptych::hex::solver
