#pragma once

#include "app/editor/framework/form.h"

// Edits that concern the files to which a map refers.

namespace hedgerow {

/// A QFileDialog filter for all supported image formats.
[[nodiscard]] QString getImageFilter();
/// Converts the result of a QFileDialog.
[[nodiscard]] FilePath toFilePath(const QString& path);

/// Decodes the image at `path` in a modal job, and returns its size. Throws UserError.
QSize loadImageWithProgress(const FilePath& path);
/// Prompts for the new location of `path`, and searches for other missing images relative to it.
void relinkImage(Document& document, const FilePath& path);
[[nodiscard]] std::vector<FilePath> findMissingImages(const Level& level);
/// Adds tiles to the tilesets whose images have grown, as one undo step if there are any.
void growTilesetsToImages(Document& document);

/// Adds a button that shows the image's file name and calls relinkImage().
QWidget* addImageField(Form& form, Document& document, const QString& label, const FilePath& path);

} // namespace hedgerow
