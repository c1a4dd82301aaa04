/** The fields of Group and Batch. */
package io.sheaf.grouping.settings;
