/** Uploaded images: originals by content hash, renditions made by vips, and tiles with the fog blanked. */
@NullMarked
package centerpiece.media;

import org.jspecify.annotations.NullMarked;
