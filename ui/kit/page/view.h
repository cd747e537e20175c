#pragma once

#include <QPointF>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/pages/model/facts.h"
#include "ui/kit/page/target.h"

namespace triptych::ui {

struct Camera {
  /// 1 fits the figure's home area.
  double zoom = 1;
  /// As shares of the world's width and height. Nothing means the middle of the home area.
  std::optional<QPointF> centre;

  bool operator==(const Camera&) const = default;
};

/// The step that stays at the end however many steps there come to be.
inline constexpr int kLastStep = std::numeric_limits<int>::max();

/// How a state is being looked at. It is saved with a scene, but never undone.
struct View {
  int step = 0;
  Camera camera = {};
  std::optional<Target> selection = {};
  /// For the shell. Pages ask `shows` or `hides` about the fact that they are about to give away.
  bool answersHidden = false;
  /// Read and written through `Option`.
  std::map<std::string, std::string> options = {};

  bool hides(const FactName& fact) const { return answersHidden && fact.role == Role::Answer; }
  bool shows(const FactName& fact) const { return !hides(fact); }
  int stepWithin(int count) const { return std::min(step, count); }
  bool operator==(const View&) const = default;
};

Json toJson(const View& view);

/// A page's choice of how to show its state. `names` are the saved spellings of the values 0, 1, …
/// of `Value`. The first is the default, and stands in for any name that is not known.
template <class Value, std::size_t kCount>
struct Option {
  const char* key;
  std::array<std::string_view, kCount> names;

  Value of(const View& view) const {
    const auto chosen = view.options.find(key);
    if (chosen == view.options.end()) return {};
    return static_cast<Value>((std::ranges::find(names, chosen->second) - names.begin()) % kCount);
  }

  void set(View& view, Value value) const {
    view.options.erase(key);
    if (value != Value{}) view.options[key] = names[static_cast<std::size_t>(value)];
  }
};

/// The same for a whole number, which is kept within its range.
struct NumberOption {
  const char* key;
  int usual;
  int least;
  int most;

  int of(const View& view) const;
  void set(View& view, int value) const {
    view.options[key] = std::to_string(std::clamp(value, least, most));
  }
};

using Switch = Option<bool, 2>;

constexpr Switch offByDefault(const char* key) {
  return {key, {"off", "on"}};
}

/// An option of any type, as far as is needed to check its saved spelling.
class KnownOption {
 public:
  template <class Value, std::size_t kCount>
  KnownOption(const Option<Value, kCount>& option)
      : key_(option.key), names_(option.names.begin(), option.names.end()) {}
  KnownOption(const NumberOption& option) : key_(option.key), number_(option) {}

  const char* key() const { return key_; }
  /// Empty for a number.
  const std::vector<std::string_view>& names() const { return names_; }
  /// Throws an InputError unless it is one of the option's values.
  void check(const Field& value) const;

 private:
  const char* key_;
  std::vector<std::string_view> names_;
  std::optional<NumberOption> number_;
};

/// The same for a kind of target.
struct KnownTarget {
  template <class Value>
  KnownTarget(const TargetKind<Value>& kind) : name(kind.name) {}

  std::string_view name;
};

/// All that a page's view can hold besides its step and its camera.
struct ViewVocabulary {
  std::vector<KnownOption> options = {};
  /// The kinds of target that can be selected.
  std::vector<KnownTarget> selections = {};
};

/// An option or a selection that is not in the vocabulary is kept, with a warning.
View readView(const Field& field, const ViewVocabulary& vocabulary);

}  // namespace triptych::ui
