#pragma once

#include <QByteArray>

#include <set>

#include "ui/kit/page/page.h"

namespace triptych::ui {

/// Pieces of hand-made work, each known by a digest of where it stands and what it is.
using HandMade = std::set<QByteArray>;

/// What a state holds that was made by hand, and is not the page's own opening example.
HandMade handMadeIn(const Page& page, const Json& state);
/// The same, but only what a file of the page's own format would hold.
HandMade handMadeInFile(const Page& page, const Json& state);

HandMade without(const HandMade& work, const HandMade& other);

/// Such as "the game on Play", for a question or a list.
QString describeWorkOn(const Page& page);

}  // namespace triptych::ui
