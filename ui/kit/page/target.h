#pragma once

#include <concepts>
#include <limits>
#include <optional>
#include <string>

namespace triptych::ui {

/// Something in a figure that can be pointed at, as a lecture spells it. Pages make and read
/// targets only through a `TargetKind`.
struct Target {
  std::string kind;
  int index = 0;

  bool operator==(const Target&) const = default;
};

template <class Value>
concept Numbered = requires(Value value, int number) {
  { value.ordinal() } -> std::same_as<int>;
  { Value::withOrdinal(number) } -> std::same_as<Value>;
};

/// One sort of thing that a page's figure has, such as its edges. `Value` says which one is meant.
template <class Value = int>
  requires Numbered<Value> || std::same_as<Value, int>
struct TargetKind {
  const char* name;
  /// How many there can be at most.
  int limit = std::numeric_limits<int>::max();

  Target operator()(Value value) const {
    if constexpr (Numbered<Value>) {
      return {name, value.ordinal()};
    } else {
      return {name, value};
    }
  }

  /// Nothing unless the target is of this kind, and among the first `count`. A saved selection can
  /// outlive the thing that it names.
  std::optional<Value> in(const std::optional<Target>& target,
                          int count = std::numeric_limits<int>::max()) const {
    if (!target || target->kind != name || target->index < 0 || target->index >= count ||
        target->index >= limit)
      return std::nullopt;
    if constexpr (Numbered<Value>) {
      return Value::withOrdinal(target->index);
    } else {
      return target->index;
    }
  }
};

}  // namespace triptych::ui
