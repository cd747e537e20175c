#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/common/input_error.h"

namespace triptych {

/// Only declared here, because its header is slow to compile. Sources that use one include that.
using Json = nlohmann::json;

/// Throws an InputError that says where the text is damaged, or that it is nested too deeply.
Json parseJson(std::string_view text, int deepest = 200);
/// A warning for each key that an object of this valid text has already had.
std::vector<std::string> repeatedKeysIn(std::string_view text);

/// What was noticed while reading a document, short of a reason to refuse it.
struct ReadLog {
  std::vector<std::string> warnings;
  /// The members that were asked for.
  std::unordered_set<const Json*> read;
};

/// The warning for a member that is not read.
std::string unknownKey(const std::string& key);

/// A place in a JSON document that someone else may have written. Each read checks the type and the
/// range, and otherwise throws an InputError that names the place. The document must outlive it.
class Field {
 public:
  explicit Field(const Json& value, std::string path = {}, ReadLog* log = nullptr);

  const Json& json() const { return *value_; }
  /// Another value that stands in for this one, with the same place and log.
  Field holding(const Json& other) const { return Field(other, path_, log_); }

  /// A member that must be there.
  Field operator[](const std::string& key) const;
  /// A member that may be absent or null.
  std::optional<Field> find(const std::string& key) const;
  std::vector<std::pair<std::string, Field>> members() const;
  std::vector<Field> items(std::size_t most) const;

  bool flag() const;
  int integer(int least, int most) const;
  std::uint64_t count(std::uint64_t most = UINT64_MAX) const;
  /// Nothing for "endless".
  std::optional<std::uint64_t> countOrEndless(std::uint64_t most) const;
  double real(double least, double most) const;
  const std::string& text() const;
  /// Where the text stands among `names`.
  std::size_t choice(std::span<const std::string_view> names) const;

  /// The result of `parse(text())`. An InputError from it gains this place.
  template <class Parse>
  auto parsed(const Parse& parse) const {
    const std::string& source = text();
    try {
      return parse(source);
    } catch (const InputError& error) {
      refuse(error.what());
    }
  }

  [[noreturn]] void refuse(const std::string& cause) const;
  void warn(const std::string& cause) const;
  /// How many the whole document has drawn so far.
  std::size_t warnings() const { return log_ ? log_->warnings.size() : 0; }
  /// Names each member, at any depth, that has not been asked for. That is how a misspelling shows.
  void warnOfUnreadMembers() const;

 private:
  [[noreturn]] void mustBe(const std::string& expected) const;
  std::string pathTo(const std::string& key) const;

  const Json* value_;
  std::string path_;
  ReadLog* log_;
};

Json countOrEndless(std::optional<std::uint64_t> count);

}  // namespace triptych
