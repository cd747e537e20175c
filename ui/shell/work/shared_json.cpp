#include "ui/shell/work/shared_json.h"

#include <nlohmann/json.hpp>

#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace triptych::ui {
namespace {

using Piece = std::shared_ptr<const std::string>;

/// Every piece that some value holds.
class Pool {
 public:
  static Pool& instance() {
    static Pool* const kPool = new Pool;  // Never destroyed, since values may outlive it otherwise.
    return *kPool;
  }

  Piece pieceWith(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = pieces_.find(text); known != pieces_.end()) {
      if (Piece piece = known->second.lock()) return piece;
      pieces_.erase(known);  // Another thread is about to release it.
    }
    Piece piece(new std::string(text), [this](const std::string* unused) { release(unused); });
    pieces_.emplace(*piece, piece);
    return piece;
  }

 private:
  void release(const std::string* unused) {
    const std::unique_ptr<const std::string> owned(unused);
    const std::scoped_lock lock(mutex_);
    const auto entry = pieces_.find(*unused);
    if (entry != pieces_.end() && entry->first.data() == unused->data()) pieces_.erase(entry);
  }

  std::mutex mutex_;
  std::unordered_map<std::string_view, std::weak_ptr<const std::string>> pieces_;
};

// Content-defined chunking, with a gear hash: whether a piece ends depends only on the 64 bytes
// before, so an insertion changes the piece that it falls in and leaves the others alone.
std::size_t firstPieceLength(std::string_view text) {
  constexpr std::size_t kShortest = 512;
  constexpr std::size_t kLongest = 32'768;
  constexpr int kBitsThatMustBeZero = 11;
  const std::size_t most = std::min(text.size(), kLongest);
  std::uint64_t hash = 0;
  for (std::size_t length = 1; length < most; ++length) {
    hash = 2 * hash + static_cast<unsigned char>(text[length - 1]) * 0x9E3779B97F4A7C15U;
    if (length >= kShortest && hash >> (64 - kBitsThatMustBeZero) == 0) return length;
  }
  return most;
}

}  // namespace

SharedJson::SharedJson(const Json& value) {
  const std::string whole = value.dump();
  hash_ = std::hash<std::string>()(whole);
  for (std::string_view rest = whole; !rest.empty(); rest.remove_prefix(pieces_.back()->size()))
    pieces_.push_back(Pool::instance().pieceWith(rest.substr(0, firstPieceLength(rest))));
}

SharedJson::SharedJson() : SharedJson(Json::object()) {}

Json SharedJson::json() const {
  return Json::parse(text());
}

std::string SharedJson::text() const {
  std::string whole;
  for (const Piece& piece : pieces_) whole += *piece;
  return whole;
}

std::size_t SharedJson::bytesBeyond(const SharedJson& other) const {
  constexpr std::size_t kBookkeeping = 160;
  const std::unordered_set<Piece> theirs(other.pieces_.begin(), other.pieces_.end());
  std::size_t bytes = pieces_.capacity() * sizeof(Piece);
  for (const Piece& piece : pieces_)
    if (!theirs.contains(piece)) bytes += piece->size() + kBookkeeping;
  return bytes;
}

}  // namespace triptych::ui
