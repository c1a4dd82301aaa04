/** The fields of Group and Batch, and the settings that they make. */
package io.sheaf.grouping.settings;
