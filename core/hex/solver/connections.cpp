#include "core/hex/solver/connections.h"

#include <algorithm>
#include <utility>

namespace triptych::hex::solver {
namespace {

// Past this many, a pair keeps only a full connection that avoids a cell that all its others need.
// Those from an edge matter most, since threats are made of them.
constexpr int kPlentyFromEdge = 8;
// The OR rule tries all sets of up to this many semis.
constexpr int kMostCombined = 4;

}  // namespace

template <class Set>
void Connections<Set>::run() {
  std::ranges::stable_sort(adopted_, {}, [](const Adopted& a) { return count(a.semi.carrier); });
  for (const auto& [a, b, semi] : adopted_) addSemi(a, anchorEnd(b), semi.carrier);
  combineNews();
  for (const Adopted& adopted : adopted_)
    if (!done_) extendToEdges(adopted);
}

template <class Set>
void Connections<Set>::combineNews() {
  while (sizesWaiting_ != 0 && !done_) {
    std::vector<News>& smallest = news_[lowest(sizesWaiting_)];
    const News news = smallest.back();
    smallest.pop_back();
    if (smallest.empty()) sizesWaiting_ = withoutLowest(sizesWaiting_);
    const Pair& known = pair(news.anchor, news.end);
    if (!(news.isFull ? known.fulls : known.semis).contains(news.carrier)) continue;
    if (news.end < places_) {
      extendToPlaces(news);
      extendToAnchors(news);
      if (news.anchor >= 2) extendBackwards(news);  // A way through an edge is never needed.
    } else {
      extendThroughGroup(news.anchor, news.end - places_, news);
      extendThroughGroup(news.end - places_, news.anchor, news);
    }
  }
}

template <class Set>
void Connections<Set>::start(std::span<const Set> liberties) {
  places_ = arena_->size;
  anchors_ = static_cast<int>(liberties.size());
  stride_ = places_ + anchors_;
  done_ = false;
  across_.reset();
  adopted_.clear();
  semisAcross_.clear();
  for (const int size : each(std::exchange(sizesWaiting_, 0))) news_[size].clear();
  anchorsAt_ = {};
  joinedAnchors_ = {};
  pairs_.resize(std::max<std::size_t>(pairs_.size(), anchors_ * stride_));
  for (int anchor = 0; anchor < anchors_; ++anchor) {
    for (int end = 0; end < stride_; ++end) {
      Pair& known = pair(anchor, end);
      known.inAllSemis = known.inAllFulls = known.wantedWithout = ~Set{};
      known.fulls.clear();
      known.semis.clear();
    }
    joinedPlaces_[anchor] = satisfied_[anchor] = {};
    for (const int place : each(liberties[anchor])) addFull(anchor, place, {});
  }
}

template <class Set>
std::optional<Set> Connections<Set>::fullAcross() const {
  const auto& fulls = between(0, 1).fulls;
  if (fulls.size() == 0) return std::nullopt;
  return std::ranges::min(fulls, {}, [](Set carrier) { return count(carrier); });
}

template <class Set>
float Connections<Set>::closeness(int anchor, int place) const {
  const Pair& known = pair(anchor, place);
  const bool isJoined = known.fulls.size() > 0;
  if (!isJoined && known.semis.size() == 0) return 0;
  const int size = count(isJoined ? known.fulls[0] : known.semis[0]);
  return (isJoined ? 0.5F : 0.0F) + 3 / (6 + static_cast<float>(size));
}

template <class Set>
void Connections<Set>::addNewFull(int anchor, int end, Set carrier) {
  Pair& known = pair(anchor, end);
  known.fulls.dropThoseAround(carrier);
  known.fulls.add(carrier);
  known.inAllFulls &= carrier;
  if (!any(carrier) || known.fulls.size() >= (anchor < 2 && end < places_ ? kPlentyFromEdge : 1))
    known.wantedWithout = known.inAllFulls;
  if (end < places_) {
    joinedPlaces_[anchor] |= only<Set>(end);
    anchorsAt_[end] |= only<Narrow>(anchor);
    if (!any(known.wantedWithout)) satisfied_[anchor] |= only<Set>(end);
  } else {
    joinedAnchors_[anchor] |= only<Narrow>(end - places_);
    joinedAnchors_[end - places_] |= only<Narrow>(anchor);
  }
  done_ = done_ || (anchor == 0 && end == anchorEnd(1));
  announce({carrier, static_cast<std::uint8_t>(anchor), static_cast<std::uint8_t>(end), true});
}

template <class Set>
void Connections<Set>::addNewSemi(int anchor, int end, Set carrier) {
  Pair& known = pair(anchor, end);
  const bool isAcross = anchor == 0 && end == anchorEnd(1);
  const bool narrows = !isWithin(known.inAllSemis, carrier);
  if (isAcross) semisAcross_.push_back(carrier);
  known.semis.dropThoseAround(carrier);
  known.inAllSemis &= carrier;
  if (!any(known.inAllSemis))
    combineSemis<kMostCombined - 1>(anchor, end, {carrier, carrier},
                                    {known.semis.begin(), known.semis.end()});
  if (narrows && !any(known.inAllSemis) && known.fulls.size() == 0) {
    // It takes more than a few of them, so add whichever help.
    Choice greedy{carrier, carrier};
    for (const Set other : known.semis)
      if (!isWithin(greedy.common, other)) greedy = {greedy.all | other, greedy.common & other};
    if (!any(greedy.common)) addFull(anchor, end, greedy.all);
  }
  if (known.semis.isFull() && !narrows) return;
  known.semis.add(carrier);
  if (end >= places_ && !isAcross)
    announce({carrier, static_cast<std::uint8_t>(anchor), static_cast<std::uint8_t>(end), false});
}

// The OR rule. Semis that finish the job are used at once, and those that only help are tried
// together.
template <class Set>
template <int kMore>
void Connections<Set>::combineSemis(int anchor, int end, Choice chosen,
                                    std::span<const Set> others) {
  const Pair& known = pair(anchor, end);
  std::array<Set, Carriers<Set>::kRoom> helpful;
  std::size_t helpers = 0;
  Set unavoidable = chosen.common;
  for (const Set other : others) {
    const Set left = chosen.common & other;
    if (!any(left)) addFull(anchor, end, chosen.all | other);
    const bool helps =
        any(left) && left != chosen.common && !isWithin(known.wantedWithout, chosen.all | other);
    helpful[helpers] = other;
    helpers += helps ? 1 : 0;
    unavoidable &= helps ? other : ~Set{};
  }
  if constexpr (kMore > 1) {
    for (std::size_t k = 0; k + 1 < helpers && !any(unavoidable); ++k)
      if (const Set all = chosen.all | helpful[k]; known.hasUseFor(all))
        combineSemis<kMore - 1>(anchor, end, {all, chosen.common & helpful[k]},
                                std::span(helpful).subspan(k + 1, helpers - k - 1));
  }
}

template <class Set>
void Connections<Set>::announce(const News& news) {
  const int size = std::min(63, count(news.carrier));
  news_[size].push_back(news);
  sizesWaiting_ |= only<Narrow>(size);
}

// The AND rule, for a full connection to an empty cell and a step or a bridge from there.
template <class Set>
void Connections<Set>::extendToPlaces(const News& news) {
  const int anchor = news.anchor;
  const int place = news.end;
  const Set keyed = news.carrier | only<Set>(place);
  const Set wanted = ~keyed & ~satisfied_[anchor];
  for (const int next : each(arena_->neighbours[place] & wanted)) addSemi(anchor, next, keyed);
  for (const int next : each(arena_->bridged[place] & wanted)) {
    const Set bridge = arena_->neighbours[place] & arena_->neighbours[next];
    if (!any(bridge & keyed)) addSemi(anchor, next, keyed | bridge);
  }
}

// The AND rule, for a full connection to an empty cell and another to the same cell.
template <class Set>
void Connections<Set>::extendToAnchors(const News& news) {
  const int anchor = news.anchor;
  const int place = news.end;
  const Set keyed = news.carrier | only<Set>(place);
  for (const int other : each(anchorsAt_[place] & ~only<Narrow>(anchor))) {
    if (any(pair(other, place).inAllFulls & keyed)) continue;
    for (const Set theirs : pair(other, place).fulls) {
      if (any(theirs & keyed)) continue;
      const Set both = keyed | theirs;
      if (anchor + other == 1) offerAcross({both, place});
      addSemi(std::min(anchor, other), anchorEnd(std::max(anchor, other)), both);
    }
  }
  done_ = done_ || (toMove_ && across_);
}

// The AND rule, for a full connection from a group to an empty cell and whatever the group is
// joined to.
template <class Set>
void Connections<Set>::extendBackwards(const News& news) {
  const int anchor = news.anchor;
  const int place = news.end;
  const Set keyed = news.carrier | only<Set>(place);
  for (int other = 0; other < anchors_; ++other) {
    if (other == anchor || isWithin(pair(other, place).wantedWithout, news.carrier)) continue;
    const Pair& linked = between(anchor, other);
    for (const Set link : linked.fulls)
      if (!any(link & keyed)) addFull(other, place, link | news.carrier);
    for (const Set link : linked.semis)
      if (!any(link & keyed)) addSemi(other, place, link | news.carrier);
  }
}

// The AND rule, for a connection between two anchors and whatever the second is joined to.
template <class Set>
void Connections<Set>::extendThroughGroup(int from, int group, const News& news) {
  if (group < 2) return;
  for (const int place : each(joinedPlaces_[group] & ~news.carrier & ~satisfied_[from])) {
    for (const Set onward : pair(group, place).fulls) {
      if (any(onward & news.carrier)) continue;
      news.isFull ? addFull(from, place, onward | news.carrier)
                  : addSemi(from, place, onward | news.carrier);
    }
  }
  if (!news.isFull) return;
  for (const int other : each(joinedAnchors_[group] & ~only<Narrow>(from))) {
    for (const Set onward : between(group, other).fulls)
      if (!any(onward & news.carrier))
        addFull(std::min(from, other), anchorEnd(std::max(from, other)), onward | news.carrier);
  }
}

// The AND rule, for a lemma's semi and a full connection from each of its ends to an edge. Other
// semis need no such rule, because they are two full connections that meet at the key.
template <class Set>
void Connections<Set>::extendToEdges(const Adopted& adopted) {
  static constexpr std::array<Set, 1> kSolid{};
  const auto fulls = [&](int edge, int anchor) {
    return edge == anchor ? std::span<const Set>(kSolid) : between(edge, anchor).fulls;
  };
  const auto [carrier, key] = adopted.semi;
  for (const int edge : {0, 1}) {
    for (const Set first : fulls(edge, adopted.a)) {
      for (const Set second : fulls(1 - edge, adopted.b)) {
        if (any(first & carrier) || any(second & (first | carrier))) continue;
        offerAcross({first | carrier | second, key});
        addSemi(0, anchorEnd(1), first | carrier | second);
      }
    }
  }
}

template <class Set>
void Connections<Set>::offerAcross(const Semi& semi) {
  if (!across_ || count(semi.carrier) < count(across_->carrier)) across_ = semi;
}

template class Connections<Narrow>;
template class Connections<Wide>;

}  // namespace triptych::hex::solver
