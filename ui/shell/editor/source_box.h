#pragma once

#include "ui/kit/widgets/widgets.h"
#include "ui/shell/lecture/document.h"

namespace triptych::ui {

/// A box for Markdown, which stores pasted and dropped images in the current scene.
class SourceBox : public TextBox {
  Q_OBJECT

 public:
  SourceBox(const QString& name, Document& document);

  /// At the cursor. "‸" marks where the cursor goes, and any selected text with it.
  void insertSnippet(QString snippet);
  /// The same as a paragraph of its own.
  void insertBlock(const QString& snippet);
  /// These two explain in a box if the image cannot be stored.
  void insertImage(const QImage& image);
  void insertImageFile(const QString& path);

 protected:
  /// Ctrl+B and Ctrl+I are bold and italic here, whatever they are in the window.
  bool event(QEvent* event) override;
  bool canInsertFromMimeData(const QMimeData* source) const override;
  void insertFromMimeData(const QMimeData* source) override;

 private:
  void store(const std::function<QByteArray()>& file);

  Document& document_;
};

}  // namespace triptych::ui
