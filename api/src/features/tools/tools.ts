import { ISSUE_TOOLS } from './issue-tools';
import { PAGE_TOOLS } from './page-tools';
import { PROJECT_TOOLS } from './project-tools';
import { searchTool } from './search-tool';
import type { Tool } from './tool';

export const TOOLS: readonly Tool[] = [searchTool, ...ISSUE_TOOLS, ...PROJECT_TOOLS, ...PAGE_TOOLS];
