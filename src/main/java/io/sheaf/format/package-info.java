/** What the record formats share: their interface, paths, limits and buffers. */
package io.sheaf.format;
