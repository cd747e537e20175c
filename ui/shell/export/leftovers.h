#pragma once

// An export into a folder never deletes a file, and never leaves an old export's files among its
// own: they could hold the answers that it hides.

#include <QRegularExpression>
#include <QStringList>

#include <functional>

namespace triptych::ui {

/// Throws an InputError if the folder has a file whose name matches `exported`, that is not among
/// the `planned` names, and that is not `harmless`.
void refuseLeftovers(const QString& folder, const QRegularExpression& exported,
                     const QStringList& planned,
                     const std::function<bool(const QString& name)>& harmless = {});

}  // namespace triptych::ui
