#pragma once

#include "ui/shell/export/export_request.h"

namespace triptych::ui {

/// An A4 PDF with a page for each scene: its title, figure and verdict. Notes too long for their
/// page run on to the next.
QByteArray makeHandout(const ExportRequest& request);

}  // namespace triptych::ui
