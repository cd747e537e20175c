#pragma once

// Sets of cells, a bit for each in reading order. Boards of up to 64 cells use a plain word.

#include <bit>
#include <compare>
#include <cstdint>

namespace triptych::hex::solver {

using Narrow = std::uint64_t;

/// Two words, for boards of up to 128 cells.
struct Wide {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  constexpr Wide operator&(Wide other) const { return {low & other.low, high & other.high}; }
  constexpr Wide operator|(Wide other) const { return {low | other.low, high | other.high}; }
  constexpr Wide operator~() const { return {~low, ~high}; }
  constexpr Wide& operator&=(Wide other) { return *this = *this & other; }
  constexpr Wide& operator|=(Wide other) { return *this = *this | other; }
  constexpr auto operator<=>(const Wide&) const = default;
};

template <class Bits>
inline constexpr int kCapacity = 8 * sizeof(Bits);

constexpr bool any(Narrow set) {
  return set != 0;
}
constexpr bool any(Wide set) {
  return (set.low | set.high) != 0;
}
constexpr int count(Narrow set) {
  return std::popcount(set);
}
constexpr int count(Wide set) {
  return std::popcount(set.low) + std::popcount(set.high);
}
/// Of a set that is not empty.
constexpr int lowest(Narrow set) {
  return std::countr_zero(set);
}
constexpr int lowest(Wide set) {
  return set.low != 0 ? std::countr_zero(set.low) : 64 + std::countr_zero(set.high);
}
constexpr Narrow withoutLowest(Narrow set) {
  return set & (set - 1);
}
constexpr Wide withoutLowest(Wide set) {
  return {withoutLowest(set.low), set.low != 0 ? set.high : withoutLowest(set.high)};
}
constexpr std::uint64_t folded(Narrow set) {
  return set;
}
constexpr std::uint64_t folded(Wide set) {
  return set.low ^ set.high * 0xD6E8FEB86659FD93U;
}

template <class Bits>
constexpr Bits only(int cell) {
  const std::uint64_t bit = std::uint64_t{1} << (cell % 64);
  if constexpr (kCapacity<Bits> == 64) {
    return bit;
  } else {
    return cell < 64 ? Wide{bit, 0} : Wide{0, bit};
  }
}

template <class Bits>
constexpr bool has(Bits set, int cell) {
  return any(set & only<Bits>(cell));
}

template <class Bits>
constexpr bool isWithin(Bits part, Bits whole) {
  return !any(part & ~whole);
}

/// For a range-based loop over the cells of a set.
template <class Bits>
struct Each {
  Bits rest;

  constexpr Each begin() const { return *this; }
  constexpr int end() const { return 0; }
  constexpr bool operator!=(int) const { return any(rest); }
  constexpr int operator*() const { return lowest(rest); }
  constexpr void operator++() { rest = withoutLowest(rest); }
};

template <class Bits>
constexpr Each<Bits> each(Bits set) {
  return {set};
}

}  // namespace triptych::hex::solver
